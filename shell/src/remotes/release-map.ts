import { TAB_RELEASES_PATH, type LiveRelease, type TabReleases } from '@gangway/shared/contract';
import { create } from 'zustand';
import { siteConfig } from '../site-config';
import { previewToken, showPreview } from './preview';

/** How long a guest who enters a remote waits to hear whether it has a new release. */
const PATIENCE_MS = 2000;
const DEADLINE_MS = 10_000;

/** The release of each remote, as this tab last heard. */
export const useReleaseMap = create(() => siteConfig.releases);

// Until the guest does something, the map that came with the page is as good as new.
let isPageNew = true;
for (const event of ['pointerdown', 'click', 'keydown', 'popstate', 'storage']) {
  addEventListener(event, () => (isPageNew = false), { capture: true, once: true });
}

let isLinkSlow = false;

async function askServer(failed: readonly LiveRelease[]): Promise<TabReleases['releases']> {
  const query = new URLSearchParams({ shell: siteConfig.releases.shell?.id ?? '' });
  const token = previewToken();
  if (token) query.set('preview', token);
  if (failed.length > 0) query.set('skip', failed.map(({ container }) => container).join());

  const response = await fetch(`${TAB_RELEASES_PATH}?${query}`, {
    signal: AbortSignal.timeout(DEADLINE_MS),
  });
  if (!response.ok) throw new Error(`The release map answered ${response.status}.`);
  const { releases, preview } = (await response.json()) as TabReleases;
  showPreview(preview);
  return releases;
}

/** If the server cannot be reached, the map stays as it is. */
export async function refreshReleaseMap(): Promise<void> {
  const asked = performance.now();
  useReleaseMap.setState(await askServer([]).catch(() => ({})));
  isLinkSlow = performance.now() - asked > PATIENCE_MS;
}

/** The release to mount on entering a remote. On a weak signal, the one last heard of. */
export async function currentRelease(remote: string): Promise<LiveRelease | undefined> {
  if (previewToken()) {
    await refreshReleaseMap();
  } else if (!isPageNew && navigator.onLine) {
    const patience = new Promise((resolve) => setTimeout(resolve, isLinkSlow ? 0 : PATIENCE_MS));
    await Promise.race([refreshReleaseMap(), patience]);
  }
  return useReleaseMap.getState()[remote];
}

/** Only the server knows which earlier releases are still good, so nothing is guessed without it. */
export async function fallbackRelease(
  remote: string,
  failed: readonly LiveRelease[],
): Promise<LiveRelease | undefined> {
  const release = (await askServer(failed).catch(() => undefined))?.[remote];
  // A preview is offered again however often it fails: its team must see that it does.
  return failed.some(({ id }) => id === release?.id) ? undefined : release;
}
