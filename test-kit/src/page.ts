import { SITE_CONFIG_ID, tabReleasesCall, type SiteConfig } from '@gangway/shared/contract';
import type * as Platform from '@gangway/shared/platform';
import { pageFetch } from './network';
import { outside, type PageBundle } from './outside';
import { runPage } from './page-scope';
import { startSession } from './server';

export interface PageOptions {
  /** The email of a demo account to be signed in as. Without one, the device stays as it is. */
  as?: string;
  /** Other remotes to mount, by name, where a test follows a person from one to another. */
  with?: string[];
}

/** The open page's own store and bus. */
export type Page = Pick<typeof Platform, 'sessionStore' | 'bus'>;

const bundles = new Map<string, Promise<PageBundle>>();
let lastBundle: PageBundle | undefined;
let stopPage: (() => void) | undefined;

function load(bundle: PageBundle): Page {
  const { releases } = bundle;
  const config: SiteConfig = { apiUrl: '', minPasswordLength: 6, releases };
  document.head.innerHTML = `<script type="application/json" id="${SITE_CONFIG_ID}">${JSON.stringify(config)}</script>`;
  document.body.innerHTML = '<div id="root"></div>';

  const { result, stop } = runPage(bundle.script, async (path, init) =>
    path.startsWith(tabReleasesCall.path)
      ? Response.json({ releases, preview: null })
      : pageFetch(path, init),
  );
  [lastBundle, stopPage] = [bundle, stop];
  const { sessionStore, bus } = result as Page;
  return { sessionStore, bus };
}

/** Closes the tab. What the page has stored on the device stays. */
export function closePage(): void {
  if (stopPage) dispatchEvent(new Event('pagehide'));
  stopPage?.();
  stopPage = undefined;
  document.body.replaceChildren();
}

/**
 * Loads a path, or a link from a mail, in the real shell. The remote that the test lies in is
 * mounted from its source, and any other shows as a note such as `[payments/Checkout]`.
 */
export async function openPage(path: string, options: PageOptions = {}): Promise<Page> {
  const others = options.with ?? [];
  const bundling = bundles.get(others.join()) ?? outside.bundlePage(others);
  bundles.set(others.join(), bundling);
  const [bundle, session] = await Promise.all([bundling, options.as && startSession(options.as)]);

  closePage();
  if (session) {
    localStorage.setItem('token', session.token);
    localStorage.setItem('refreshToken', session.refreshToken);
  }
  history.pushState(null, '', path);
  return load(bundle);
}

export function reloadPage(): Page {
  if (!lastBundle) throw new Error('No page has been opened.');
  closePage();
  return load(lastBundle);
}
