import type { LiveRelease } from '@gangway/shared/contract';
import { loadRemote, registerPlugins, registerRemotes } from '@module-federation/enhanced/runtime';
import type { ComponentType } from 'react';

/** For each try. The federation runtime's own is 20 s, and covers only the entry file. */
const DEADLINE_MS = 8000;

export class TooSlowError extends Error {}

/** By container, since the runtime rewrites an entry's URL. */
const entryHashes = new Map<string, string>();
const loaded = new Map<string, ComponentType>();

registerPlugins([
  {
    name: 'entry-integrity',
    createScript: ({ url, remoteInfo }) => {
      const integrity = entryHashes.get(remoteInfo?.name ?? '');
      // A remote that is served from source has an empty one.
      if (integrity === undefined) throw new Error(`No hash is known for ${url}.`);
      return Object.assign(document.createElement('script'), { integrity });
    },
  },
]);

function idOf({ container }: LiveRelease, module: string): string {
  return container + module.slice(1);
}

async function fetchModule(release: LiveRelease, module: string): Promise<ComponentType> {
  const { container, entry, integrity } = release;
  if (!entryHashes.has(container)) {
    entryHashes.set(container, integrity);
    registerRemotes([{ name: container, entry }]);
  }
  const exports = await loadRemote<{ default?: ComponentType }>(idOf(release, module));
  if (!exports?.default) throw new Error(`${module} has no default export.`);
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
