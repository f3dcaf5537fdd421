import {
  SITE_CONFIG_ID,
  releasePath,
  type ReleaseManifest,
  type SiteConfig,
} from '@gangway/shared/contract';
import { match } from 'path-to-regexp';
import { Refusal } from '../http/refusal';
import type { Portal } from '../portal';
import { toLiveMap } from '../releases/release-store';

/** Without these the browser would learn of each file only from the one before it. */
function preloadLinks(shell: ReleaseManifest, live: ReleaseManifest[], pathname: string): string[] {
  const urls = shell.mounts
    .filter(({ paths }) => paths.length > 0 && match(paths, { decode: false })(pathname))
    .flatMap(({ remote, module }) => {
      const release = live.find((manifest) => manifest.remote === remote);
      if (!release) return [];
      const files = [release.entry, ...(release.exposes[module] ?? [])];
      return files.map((file) => releasePath(remote, release.id) + file);
    });
  return [...new Set(urls)].map(
    (url) => `<link rel="preload" as="${url.endsWith('.css') ? 'style' : 'script'}" href="${url}">`,
  );
}

/** The live shell's page, with the release map and the preload links for one path. */
export async function renderPage(
  { releases, settings }: Portal,
  pathname: string,
): Promise<string> {
  const live = await releases.live();
  const shell = live.find((manifest) => manifest.remote === 'shell');
  const template = shell && (await releases.file(shell.remote, shell.id, shell.entry));
  if (!shell || !template)
    throw new Refusal(503, 'UNAVAILABLE', 'No release of the shell is live.');

  const config: SiteConfig = {
    apiUrl: settings.apiUrl ?? '',
    minPasswordLength: settings.minPasswordLength,
    releases: toLiveMap(live),
  };
  const json = JSON.stringify(config).replaceAll('<', '\\u003c');
  const head = [
    `<script type="application/json" id="${SITE_CONFIG_ID}">${json}</script>`,
    ...preloadLinks(shell, live, pathname),
  ];
  return template.content.toString().replace('</head>', (end) => head.join('') + end);
}
