import type { ReleaseManifest, ReleaseOutcome } from '@gangway/shared/contract';
import type { Context } from '../context';
import {
  advanced,
  outcomeFor,
  passGate,
  recordHistory,
  requireManifest,
  savePointer,
  changePointers,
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
  if (pointer?.releaseId === id && !(action === 'promote' && pointer.canary)) return false;
  await savePointer(change, advanced(change, remote, id));
  await recordHistory(change, action, manifest);
  return true;
}

/** Makes any stored release live for everyone. */
export function promote(
  context: Context,
  remote: string,
  id: string,
  actor: string,
): Promise<ReleaseOutcome> {
  return changePointers(context, actor, async (change) => {
    const manifest = await requireManifest(change, remote, id);
    await passGate(change, manifest);
    return outcomeFor(change, manifest, await makeLive(change, 'promote', manifest));
  });
}
