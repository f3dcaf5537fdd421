import {
  ANY_RUNTIME,
  languagesOf,
  releasePath,
  type LiveRelease,
  type ReleaseManifest,
} from '@gangway/shared/contract';
import { createHash } from 'node:crypto';
import { SHELL } from './build';
import { mismatches } from './gate';
import type { ReleaseStore } from '../../records/releases/release-store';
import type { Pointer } from '../../records/releases/tables';
import { lineOf } from './pointer-change';

/** Gives a browser's lasting id. It is asked only while a canary runs. */
export type BrowserId = () => string;

/** Stable for one canary, also as its share grows; the next canary falls on other browsers. */
function getsCanary(browserId: string, { id, percent }: NonNullable<Pointer['canary']>): boolean {
  return createHash('sha256').update(`${browserId} ${id}`).digest().readUInt32BE() % 100 < percent;
}

/** What a browser should get, followed by what it may fall back on. */
export function idsFor(pointer: Pointer, browserId: BrowserId): string[] {
  const [{ canary }, line] = [pointer, lineOf(pointer)];
  return canary && getsCanary(browserId(), canary) ? [canary.id, ...line] : line;
}

/**
 * For each remote, the first release that can run in this shell and has not failed there. A tab
 * from before an upgrade of the shell is thus never handed a remote that needs the new one.
 */
export async function chooseRemotes(
  store: ReleaseStore,
  shell: ReleaseManifest,
  browserId: BrowserId,
  failedContainers: readonly string[] = [],
): Promise<ReleaseManifest[]> {
  const chosen: ReleaseManifest[] = [];
  for (const pointer of await store.pointers()) {
    if (pointer.remote === SHELL) continue;
    for (const id of idsFor(pointer, browserId)) {
      const release = await store.manifest(pointer.remote, id);
      if (!release || failedContainers.includes(release.container)) continue;
      if (mismatches(shell, release).length > 0) continue;
      chosen.push(release);
      break;
    }
  }
  return chosen;
}

/** A later manifest of the same remote replaces an earlier one. */
export function toReleaseMap(manifests: readonly ReleaseManifest[]): Record<string, LiveRelease> {
  return Object.fromEntries(
    manifests.map(({ remote, id, container, entry, files, pages, exposes, requires }) => [
      remote,
      {
        id,
        container,
        entry: releasePath(remote, id) + entry,
        integrity: files[entry] ?? '',
        pages,
        languages: languagesOf({ exposes }),
        isStandalone: requires.runtime === ANY_RUNTIME,
      },
    ]),
  );
}
