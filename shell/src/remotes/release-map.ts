import {
  tabReleasesCall,
  urlOf,
  type LiveRelease,
  type ResponseOf,
  type TabReleases,
} from '@gangway/shared/contract';
import { create } from 'zustand';
import { abortAfter } from '../deadline';
import { siteConfig } from '../site-config';
import { previewToken, showPreview } from './preview';

/** How long a guest who enters a remote waits to hear whether it has a new release. */
const PATIENCE_MS = 2000;
const DEADLINE_MS = 10_000;

/** The release of each remote, as this tab last heard. */
export const useReleaseMap = create(() => siteConfig.releases);

interface Question {
  /** Settles with the response, or when patience runs out. */
  wait: Promise<unknown>;
  isOver: boolean;
}

// A response is as good as new until the guest next does something. The first came with the page,
// unless the service worker had kept that.
let question: Question | undefined =
  'kept' in document.documentElement.dataset
    ? undefined
    : { wait: Promise.resolve(), isOver: true };
const forgetQuestion = () => (question = undefined);
for (const event of ['pointerdown', 'keydown', 'popstate', 'storage']) {
  addEventListener(event, forgetQuestion, true);
}
// A screen reader clicks without pressing.
addEventListener('click', ({ detail }) => detail === 0 && forgetQuestion(), true);

let isLinkSlow = false;

async function askServer(failed: readonly LiveRelease[]): Promise<TabReleases['releases']> {
  const query = {
    shell: siteConfig.releases.shell?.id ?? '',
    preview: previewToken() || undefined,
    skip: failed.map(({ container }) => container).join() || undefined,
  };
  const response = await fetch(urlOf(tabReleasesCall, { query }), {
    signal: abortAfter(DEADLINE_MS),
  });
  if (!response.ok) throw new Error(`The release map answered ${response.status}.`);
  const { releases, preview } = (await response.json()) as ResponseOf<typeof tabReleasesCall>;
  showPreview(preview);
  return releases;
}

/** If the server cannot be reached, the map stays as it is. */
export async function refreshReleaseMap(): Promise<void> {
  const asked = performance.now();
  // Replaced whole, so that a withdrawn remote goes.
  useReleaseMap.setState(await askServer([]).catch(useReleaseMap.getState), true);
  isLinkSlow = performance.now() - asked > PATIENCE_MS;
}

/** Brings the map up to date, unless that has been done since the guest last did something. */
export async function askOnce(): Promise<void> {
  if (!question && navigator.onLine) {
    const patience = new Promise((resolve) => setTimeout(resolve, isLinkSlow ? 0 : PATIENCE_MS));
    const asked: Question = {
      wait: Promise.race([refreshReleaseMap(), patience]).then(() => (asked.isOver = true)),
      isOver: false,
    };
    question = asked;
  }
  await question?.wait;
}

/** A preview is always asked about, since the page did not come with it. */
export function catchUp(): Promise<void> {
  return previewToken() ? refreshReleaseMap() : askOnce();
}

/** The release to mount on entering a remote. On a weak signal, the one last heard of. */
export async function currentRelease(remote: string): Promise<LiveRelease | undefined> {
  await catchUp();
  return useReleaseMap.getState()[remote];
}

/** The current release, if there is no need to wait for it. */
export function settledRelease(remote: string): LiveRelease | undefined {
  return question?.isOver && !previewToken() ? useReleaseMap.getState()[remote] : undefined;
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
