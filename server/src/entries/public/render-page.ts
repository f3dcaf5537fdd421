import {
  BRAND_COOKIE,
  SITE_CONFIG_ID,
  releasePath,
  type ReleaseManifest,
  type SiteConfig,
} from '@gangway/shared/contract';
import escapeHtml from 'escape-html';
import { match } from 'path-to-regexp';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../../workflows/context';
import { SHELL } from '../../workflows/releases/build';
import {
  chooseRemotes,
  idsFor,
  toReleaseMap,
  type BrowserId,
} from '../../workflows/releases/choose-releases';
import { previewedRelease } from '../../workflows/releases/preview-links';

export interface Visit {
  pathname: string;
  browserId: BrowserId;
  shellPreviewToken: string | undefined;
  brandSheetUrl: string | undefined;
}

async function chooseShell(context: Context, { browserId, shellPreviewToken }: Visit) {
  const preview = await previewedRelease(context, shellPreviewToken);
  if (preview?.remote === SHELL) return preview;
  const pointer = (await context.releases.pointers()).find(({ remote }) => remote === SHELL);
  return pointer && context.releases.manifest(SHELL, idsFor(pointer, browserId)[0]);
}

/** Without these the browser would learn of each file only from the one before it. */
function preloadLinks(shell: ReleaseManifest, remotes: ReleaseManifest[], pathname: string) {
  const links = shell.mounts
    .filter(({ paths }) => paths.length > 0 && match(paths, { decode: false })(pathname))
    .flatMap(({ remote, module }) => {
      const release = remotes.find((manifest) => manifest.remote === remote);
      if (!release) return [];
      return [release.entry, ...(release.exposes[module] ?? [])].map((file) => {
        const [url, kind] = [
          releasePath(remote, release.id) + file,
          file.endsWith('.css') ? 'style' : 'script',
        ];
        return `<link rel="preload" as="${kind}" href="${url}" integrity="${release.files[file]}">`;
      });
    });
  return [...new Set(links)];
}

/** The shell's page, with this browser's release map and brand, and the preload links for its path. */
export async function renderPage(context: Context, visit: Visit): Promise<string> {
  const { releases, settings } = context;
  const shell = await chooseShell(context, visit);
  const template = shell && (await releases.file(SHELL, shell.id, shell.entry));
  if (!shell || !template)
    throw new Refusal(503, 'UNAVAILABLE', 'No release of the shell is live.');

  const remotes = await chooseRemotes(releases, shell, visit.browserId);
  const config: SiteConfig = {
    apiUrl: settings.apiUrl ?? '',
    minPasswordLength: settings.minPasswordLength,
    releases: toReleaseMap([shell, ...remotes]),
  };
  const json = JSON.stringify(config).replaceAll('<', '\\u003c');
  const head = [
    `<script type="application/json" id="${SITE_CONFIG_ID}">${json}</script>`,
    ...preloadLinks(shell, remotes, visit.pathname),
  ];
  if (visit.brandSheetUrl) {
    const href = escapeHtml(visit.brandSheetUrl);
    head.unshift(`<link rel="stylesheet" id="${BRAND_COOKIE}" href="${href}">`);
  }
  return template.content.toString().replace('</head>', (end) => head.join('') + end);
}
