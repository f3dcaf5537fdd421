import type { LiveRelease } from '@gangway/shared/contract';

/** What a remote's entry file leaves under its container's name. */
interface Container {
  init: (shareScope: object) => Promise<void> | void;
  get: (module: string) => Promise<() => unknown>;
}

declare const __webpack_init_sharing__: (scope: string) => Promise<void>;
declare const __webpack_share_scopes__: { default: object };

/** Until a stalled entry file is given up, Try again would only wait for it too. */
const ENTRY_DEADLINE_MS = 15_000;

const containers = new Map<string, Promise<Container>>();

function runEntry({ entry, integrity }: LiveRelease): Promise<unknown> {
  const script = Object.assign(document.createElement('script'), { src: entry, integrity });
  return new Promise((resolve, reject) => {
    const fail = () => reject(new Error(`${entry} did not load.`));
    script.onload = resolve;
    script.onerror = fail;
    setTimeout(fail, ENTRY_DEADLINE_MS);
    document.head.append(script);
  }).finally(() => script.remove());
}

async function openContainer(release: LiveRelease): Promise<Container> {
  if (!release.isStandalone) await import(/* webpackChunkName: "runtime" */ './older-runtime');
  await Promise.all([runEntry(release), __webpack_init_sharing__('default')]);
  const container = Reflect.get(window, release.container) as Container | undefined;
  if (!container) throw new Error(`${release.entry} holds no container.`);
  await container.init(__webpack_share_scopes__.default);
  return container;
}

/** Module Federation at run time: run the entry file, hand it the shell's React and platform, and ask for a module. */
export async function importExposed(release: LiveRelease, module: string): Promise<unknown> {
  const opening = containers.get(release.container) ?? openContainer(release);
  containers.set(release.container, opening);
  opening.catch(() => containers.delete(release.container));
  const factory = await (await opening).get(module);
  return factory();
}
