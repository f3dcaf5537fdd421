import type { LiveRelease } from './release';

/** The id of the element in which the server hands `SiteConfig` to the shell. */
export const SITE_CONFIG_ID = 'site-config';

export interface SiteConfig {
  /** Empty when the API is on the site's own origin. */
  apiUrl: string;
  minPasswordLength: number;
  releases: Record<string, LiveRelease>;
}

export function releasePath(remote: string, id: string): string {
  return `/releases/${remote}/${id}/`;
}
