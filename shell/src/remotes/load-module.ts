import { wordsModule, type LiveRelease } from '@gangway/shared/contract';
import type { ComponentType } from 'react';
import { importExposed } from './container';

/** For each try. */
const DEADLINE_MS = 8000;

export class TooSlowError extends Error {}

const loaded = new Map<string, ComponentType>();
/** The releases of which a module has loaded. */
const running = new Map<string, LiveRelease>();
let language = 'en';

function idOf({ container }: LiveRelease, module: string): string {
  return container + module.slice(1);
}

async function loadWords(release: LiveRelease): Promise<void> {
  if (!release.languages?.includes(language)) return;
  await importExposed(release, wordsModule(language));
}

/** A page is better shown in English than not at all. */
async function tryWords(release: LiveRelease): Promise<void> {
  await loadWords(release).catch(() => undefined);
}

/** For the releases that the tab has loaded, and from now on with each that it loads. */
export function loadRemoteWords(wanted: string): Promise<unknown> {
  language = wanted;
  return Promise.all([...running.values()].map(loadWords));
}

async function fetchModule(release: LiveRelease, module: string): Promise<ComponentType> {
  const asked = language;
  const [exports] = await Promise.all([
    importExposed(release, module) as Promise<{ default?: ComponentType } | undefined>,
    tryWords(release),
  ]);
  if (asked !== language) await tryWords(release);
  if (!exports?.default) throw new Error(`${module} has no default export.`);
  running.set(release.container, release);
  loaded.set(idOf(release, module), exports.default);
  return exports.default;
}

export function loadedModule(release: LiveRelease, module: string): ComponentType | undefined {
  return loaded.get(idOf(release, module));
}

/** The one place that loads remotes. A failure is not remembered, so calling again tries again. */
export function loadModule(release: LiveRelease, module: string): Promise<ComponentType> {
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(
      () => reject(new TooSlowError(`${module} took too long to load.`)),
      DEADLINE_MS,
    );
    fetchModule(release, module)
      .then(resolve, reject)
      .finally(() => clearTimeout(deadline));
  });
}
