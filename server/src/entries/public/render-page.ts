import {
  BRAND_COOKIE,
  SITE_CONFIG_ID,
  isNeededAt,
  pagesOf,
  releasePath,
  languagesOf,
  wordsModule,
  type ReleaseManifest,
  type SiteConfig,
} from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import escapeHtml from 'escape-html';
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
import { BROWSER_FILES } from './browser-files';
import { pageWords } from './page-language';

export interface Visit {
  pathname: string;
  browserId: BrowserId;
  shellPreviewToken: string | undefined;
  /** The id of the shell that has just broken in this tab. */
  brokenShell: string | null;
  brandSheetUrl: string | undefined;
  language: Language;
}

/** `isLastTry` keeps the watcher from asking for another: after one fallback, and in a preview. */
async function chooseShell(context: Context, { browserId, shellPreviewToken, brokenShell }: Visit) {
  const preview = await previewedRelease(context, shellPreviewToken);
  if (preview?.remote === SHELL) return { shell: preview, isLastTry: true };
  const pointer = (await context.releases.pointers()).find(({ remote }) => remote === SHELL);
  const ids = pointer ? idsFor(pointer, browserId) : [];
  // With no other, the same one is tried again: its download may only have broken off.
  const id = ids.find((each) => each !== brokenShell) ?? ids[0];
  return {
    shell: id ? await context.releases.manifest(SHELL, id) : undefined,
    isLastTry: brokenShell !== null,
  };
}

/** Before the first script, so that it runs before anything of the shell. */
function withWatcher(page: string, { id, format }: ReleaseManifest, isLastTry: boolean): string {
  const file = BROWSER_FILES.get('watcher.js');
  const data = `data-shell="${id}" data-format="${format}"${isLastTry ? ' data-last="yes"' : ''}`;
  return file
    ? page.replace(
        '<script',
        (first) =>
          `<script defer src="${file.url}" integrity="${file.integrity}" ${data}></script>${first}`,
      )
    : page;
}

function modulesAt(shell: ReleaseManifest, release: ReleaseManifest, pathname: string): string[] {
  // A shell of format 1 has its own list of pages.
  const pages =
    shell.format === 1
      ? shell.mounts
          .filter(({ remote }) => remote === release.remote)
          .flatMap(({ module, paths }) => paths.map((path) => ({ module, path })))
      : pagesOf(release.remote, release);
  return pages.filter(({ path }) => isNeededAt(path, pathname)).map(({ module }) => module);
}

function preloadLink({ remote, id, files }: ReleaseManifest, file: string): string {
  const kind = file.endsWith('.css') ? 'style' : 'script';
  return `<link rel="preload" as="${kind}" href="${releasePath(remote, id) + file}" integrity="${files[file]}">`;
}

/** Without these the browser would learn of each file only from the one before it. */
function preloadLinks(
  shell: ReleaseManifest,
  remotes: ReleaseManifest[],
  pathname: string,
  language: Language,
) {
  const wordsOf = ({ exposes }: ReleaseManifest) => exposes[wordsModule(language)] ?? [];
  const ofRemotes = remotes.flatMap((release) => {
    const files = modulesAt(shell, release, pathname).flatMap((module) => [
      release.entry,
      ...(release.exposes[module] ?? []),
      ...wordsOf(release),
    ]);
    return [...new Set(files)].map((file) => preloadLink(release, file));
  });
  return [...wordsOf(shell).map((file) => preloadLink(shell, file)), ...ofRemotes];
}

function inPageLanguage(page: string, language: Language, words: SiteConfig['words']): string {
  return page
    .replace(/<html lang="?en"?/, `<html lang="${language}"`)
    .replace(/(?<=<noscript>)[^<]+/, (text) => (words?.[text] ? escapeHtml(words[text]) : text));
}

/** Done here and not in the build, so that shells that are already stored get their hashes too. */
function withIntegrity(page: string, { files }: ReleaseManifest): string {
  return page.replace(
    /\bsrc="?\/releases\/shell\/[^/]+\/([\w.-]+\.js)\b"?/g,
    (attribute, file: string) => `${attribute} integrity="${files[file] ?? ''}"`,
  );
}

/** The shell's page, with this browser's release map, brand and language, and the preload links for its path. */
export async function renderPage(context: Context, visit: Visit): Promise<string> {
  const { releases, settings } = context;
  const { shell, isLastTry } = await chooseShell(context, visit);
  const template = shell && (await releases.file(SHELL, shell.id, shell.entry));
  if (!shell || !template)
    throw new Refusal(503, 'UNAVAILABLE', 'No release of the shell is live.');

  const remotes = await chooseRemotes(releases, shell, visit.browserId);
  const language = languagesOf(shell).includes(visit.language) ? visit.language : 'en';
  const config: SiteConfig = {
    apiUrl: settings.apiUrl ?? '',
    minPasswordLength: settings.minPasswordLength,
    releases: toReleaseMap([shell, ...remotes]),
    words: pageWords(language),
  };
  const json = JSON.stringify(config).replaceAll('<', '\\u003c');
  const head = [
    `<script type="application/json" id="${SITE_CONFIG_ID}">${json}</script>`,
    ...preloadLinks(shell, remotes, visit.pathname, language),
  ];
  if (visit.brandSheetUrl) {
    const href = escapeHtml(visit.brandSheetUrl);
    head.unshift(`<link rel="stylesheet" id="${BRAND_COOKIE}" href="${href}">`);
  }
  const translated = inPageLanguage(template.content.toString(), language, config.words);
  const page = withWatcher(withIntegrity(translated, shell), shell, isLastTry);
  return page.replace('</head>', (end) => head.join('') + end);
}
