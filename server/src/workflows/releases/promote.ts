import type { ReleaseManifest, ReleaseOutcome } from '@gangway/shared/contract';
import { Refusal } from '../../foundation/http/refusal';
import type { Context } from '../context';
import {
  advanced,
  changePointers,
  outcomeFor,
  passGate,
  recordHistory,
  requireRelease,
  savePointer,
  type PointerChange,
} from './pointer-change';

/** Says whether anything moved. */
export async function makeLive(
  change: PointerChange,
  action: 'deploy' | 'promote',
  manifest: ReleaseManifest,
): Promise<boolean> {
  const { remote, id } = manifest;
  const pointer = change.pointers.get(remote);
  // Repeating a deploy leaves a canary alone; promoting the live release asks for it everywhere.
  if (pointer?.releaseId === id && !(action === 'promote' && (pointer.canary ?? pointer.stopped)))
    return false;
  await savePointer(change, advanced(change, remote, id));
  await recordHistory(change, action, manifest);
  return true;
}

/** Makes any stored release live for everyone. */
export function promote(
  context: Context,
  remote: string,
  { id, force }: { id: string; force?: boolean },
  actor: string,
): Promise<ReleaseOutcome> {
  return changePointers(context, actor, async (change) => {
    const { manifest, stoppedFor } = await requireRelease(change, remote, id);
    if (stoppedFor && !force) {
      const message = `${remote} ${id} ended itself as a canary: ${stoppedFor}. To promote it all the same, add --force.`;
      throw new Refusal(409, 'RELEASE_STOPPED', message);
    }
    await passGate(change, manifest);
    return outcomeFor(change, manifest, await makeLive(change, 'promote', manifest));
  });
}
