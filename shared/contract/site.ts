import type { LiveRelease, ReleaseManifest } from './releases/schemas';

/** The id of the element in which the server hands `SiteConfig` to the shell. */
export const SITE_CONFIG_ID = 'site-config';

export interface SiteConfig {
  /** Empty when the API is on the site's own origin. */
  apiUrl: string;
  minPasswordLength: number;
  releases: Record<string, LiveRelease>;
  /** In the page's language and by their English, the few texts that must show with no catalogue. */
  words?: Record<string, string>;
}

/** The language that this browser last showed. The server starts the next page in it. */
export const LANGUAGE_COOKIE = 'gangway-language';

/** The query parameter with which a link starts the page in a language. */
export const LANGUAGE_PARAMETER = 'lang';

export function releasePath(remote: string, id: string): string {
  return `/releases/${remote}/${id}/`;
}

/** The query parameter of a preview link. */
export const PREVIEW_PARAMETER = 'preview';

/** Set by the live shell, for one page load, to ask for a previewed shell in its place. */
export const SHELL_PREVIEW_COOKIE = 'gangway-shell-preview';

/**
 * The `colour` and `background` of the brand last used, as a query string. The server answers it
 * with a stylesheet link of the same id, which dresses the frame until a script can.
 */
export const BRAND_COOKIE = 'gangway-brand';

/** Where the demo serves a shell with React's development build, which Fast Refresh needs. */
export const DEV_SHELL_PATH = '/demo/shell/';

export const SERVICE_WORKER_PATH = '/service-worker.js';
export const APP_MANIFEST_PATH = '/app.webmanifest';

/** In `localStorage`, the bookings that open with no signal. Another shape needs another key. */
export const KEPT_BOOKINGS_KEY = 'keptBookings';

/** What a tab posts to the service worker. */
export interface KeepRequest {
  pictures: string[];
  /** The ids of the releases that the tab has mounted. */
  running: string[];
}

/** The module in which a release exposes one language's catalogue. */
export function wordsModule(language: string): string {
  return `./${language}-po`;
}

export function languagesOf({ exposes }: Pick<ReleaseManifest, 'exposes'>): string[] {
  return Object.keys(exposes).flatMap((module) => /^\.\/(\w+)-po$/.exec(module)?.[1] ?? []);
}

/** What a release requires of the federation runtime when it uses none. */
export const ANY_RUNTIME = '*';
