import {
  SERVICE_WORKER_PATH,
  offlineFilesCall,
  releasePath,
  languagesOf,
  wordsModule,
  type ReleaseManifest,
} from '@gangway/shared/contract';
import type { Language } from '@gangway/shared/domain';
import type { Api } from '../../foundation/http/api';
import { notFound } from '../../foundation/http/refusal';
import { serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { SHELL } from '../../workflows/releases/build';
import { chooseRemotes, idsFor } from '../../workflows/releases/choose-releases';
import { browserIdOf } from './browser-id';
import { BROWSER_FILES } from './browser-files';
import { likelyLanguage } from './page-language';
import { sendSmallest } from './send-smallest';

/** Of the shell's fonts, only the one that every page preloads. */
const OF_SHELL = /\.(js|css|svg)$|-latin-wght/;

function filesToKeep(
  release: ReleaseManifest,
  language: Language,
): [url: string, integrity: string][] {
  const { remote, id, entry, exposes, files } = release;
  const names =
    remote === SHELL
      ? Object.keys(files).filter((name) => OF_SHELL.test(name))
      : [entry, ...Object.values(exposes).flat()];
  const otherWords = languagesOf(release)
    .filter((code) => code !== language)
    .flatMap((code) => exposes[wordsModule(code)] ?? []);
  return names
    .filter((name) => !otherWords.includes(name))
    .map((name) => [releasePath(remote, id) + name, files[name] ?? '']);
}

export function offlineRoutes(api: Api, { releases }: Context): void {
  // It comes from the server, so that it goes on working whichever shell is rolled back to.
  api.get(
    SERVICE_WORKER_PATH,
    { config: { allow: 'anyone' }, schema: { summary: 'The service worker' } },
    (_request, reply) => {
      const file = BROWSER_FILES.get('service-worker.js');
      if (!file) throw notFound();
      return sendSmallest(reply.type('text/javascript; charset=utf-8'), file);
    },
  );

  serve(api, offlineFilesCall, async (_request, reply) => {
    const browserId = browserIdOf(reply);
    const pointer = (await releases.pointers()).find(({ remote }) => remote === SHELL);
    const [id] = pointer ? idsFor(pointer, browserId) : [];
    const shell = id && (await releases.manifest(SHELL, id));
    if (!shell) throw notFound();
    const remotes = (await chooseRemotes(releases, shell, browserId)).filter(
      ({ remote }) => remote !== 'office',
    );
    const language = likelyLanguage(reply);
    const watcher = BROWSER_FILES.get('watcher.js');
    return {
      ...Object.fromEntries(
        [shell, ...remotes].flatMap((release) => filesToKeep(release, language)),
      ),
      ...(watcher && { [watcher.url]: watcher.integrity }),
    };
  });
}
