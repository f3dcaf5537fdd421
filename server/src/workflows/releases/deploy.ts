import type { ReleaseManifest, ReleaseOutcome } from '@gangway/shared/contract';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { SHELL, checkBuild, type Build } from './build';
import { previewUrl } from './preview-links';
import { makeLive } from './promote';
import { pruneReleases } from './prune';
import { packFiles, storeRelease } from './store-release';
import {
  changePointers,
  emptyPointer,
  forgetStopped,
  outcomeFor,
  passGate,
  recordHistory,
  requireRelease,
  savePointer,
  type PointerChange,
} from './pointer-change';

export interface DeployOptions {
  actor: string;
  preview?: boolean;
  /** The percentage of browsers that get the release. */
  canary?: number;
}

async function startCanary(change: PointerChange, manifest: ReleaseManifest, percent: number) {
  const { remote, id } = manifest;
  const pointer = change.pointers.get(remote) ?? emptyPointer(remote);
  if (remote === SHELL && !pointer.releaseId) {
    throw new Refusal(
      409,
      'NOTHING_LIVE',
      `${remote} has no live release for the other browsers to get.`,
    );
  }
  const canary = { id, percent };
  if (pointer.releaseId === id || isDeepStrictEqual(pointer.canary, canary)) return false;
  await savePointer(change, { ...pointer, canary });
  await recordHistory(change, 'canary', manifest, `${percent}%`);
  return true;
}

async function warningFor(change: PointerChange, { remote, id }: ReleaseManifest) {
  const { rolledBackAt, stoppedFor } = await requireRelease(change, remote, id);
  if (!rolledBackAt) return undefined;
  const why = stoppedFor ? `, when it ended itself as a canary: ${stoppedFor}` : '';
  return `${remote} ${id} was rolled back on ${rolledBackAt.toISOString().slice(0, 10)}${why}.`;
}

/** The files and the pointer go in one transaction, so a refused release leaves no trace. */
export async function deploy(
  context: Context,
  build: Build,
  { actor, preview, canary }: DeployOptions,
): Promise<ReleaseOutcome> {
  const { manifest } = build;
  checkBuild(build);
  const packed = await packFiles(build);

  return changePointers(context, actor, async (change) => {
    await passGate(change, manifest);
    const isNew = await storeRelease(change.tx, build, packed, change.now);
    await pruneReleases(change, manifest.remote);

    const warning = await warningFor(change, manifest);
    if (preview) {
      await recordHistory(change, 'preview', manifest);
      return {
        ...outcomeFor(change, manifest, isNew),
        warning,
        previewUrl: previewUrl(context, manifest),
      };
    }
    await forgetStopped(change, manifest.remote);
    const changed = await (canary
      ? startCanary(change, manifest, canary)
      : makeLive(change, 'deploy', manifest));
    return { ...outcomeFor(change, manifest, changed), warning };
  });
}
