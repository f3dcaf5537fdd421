import type { ReleaseManifest, ReleaseOutcome } from '@gangway/shared/contract';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../http/refusal';
import type { Portal } from '../portal';
import { checkBuild, type Build } from './build';
import { previewUrl } from './preview-links';
import { makeLive } from './promote';
import { pruneReleases } from './prune';
import { packFiles, storeRelease } from './store-release';
import {
  outcomeFor,
  passGate,
  recordHistory,
  savePointer,
  withSwitchboard,
  type Switchboard,
} from './switchboard';

export interface DeployOptions {
  actor: string;
  preview?: boolean;
  /** The percentage of browsers that get the release. */
  canary?: number;
}

async function startCanary(board: Switchboard, manifest: ReleaseManifest, percent: number) {
  const { remote, id } = manifest;
  const pointer = board.pointers.get(remote);
  if (!pointer) {
    throw new Refusal(
      409,
      'NOTHING_LIVE',
      `${remote} has no live release for the other browsers to get.`,
    );
  }
  const canary = { id, percent };
  if (pointer.releaseId === id || isDeepStrictEqual(pointer.canary, canary)) return false;
  await savePointer(board, { ...pointer, canary });
  await recordHistory(board, 'canary', manifest, `${percent}%`);
  return true;
}

/** The files and the pointer go in one transaction, so a refused release leaves no trace. */
export async function deploy(
  portal: Portal,
  build: Build,
  { actor, preview, canary }: DeployOptions,
): Promise<ReleaseOutcome> {
  const { manifest } = build;
  checkBuild(build);
  const packed = await packFiles(build);

  return withSwitchboard(portal, actor, async (board) => {
    await passGate(board, manifest);
    const isNew = await storeRelease(board.tx, build, packed, board.now);
    await pruneReleases(board, manifest.remote);

    if (preview) {
      await recordHistory(board, 'preview', manifest);
      return {
        ...outcomeFor(board, manifest, isNew),
        previewUrl: await previewUrl(portal, manifest),
      };
    }
    const changed = await (canary
      ? startCanary(board, manifest, canary)
      : makeLive(board, 'deploy', manifest));
    return outcomeFor(board, manifest, changed);
  });
}
