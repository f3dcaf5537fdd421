import type { SiteConfig } from '@gangway/shared/contract';

export interface PageBundle {
  /** The body of a function that starts the shell and gives back its platform. */
  script: string;
  releases: SiteConfig['releases'];
}

interface Outside {
  fetch: (url: string, init?: RequestInit) => Promise<Response>;
  freshServer: () => Promise<string>;
  bundlePage: (otherRemotes: string[]) => Promise<PageBundle>;
}

/** What the kit's Jest environment hands into the sandbox. */
export const outside: Outside = (globalThis as unknown as { gangwayKit: Outside }).gangwayKit;
