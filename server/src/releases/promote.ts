import type { ReleaseManifest, ReleaseOutcome } from '@gangway/shared/contract';
import type { Portal } from '../portal';
import {
  advanced,
  outcomeFor,
  passGate,
  recordHistory,
  requireManifest,
  savePointer,
  withSwitchboard,
  type Switchboard,
} from './switchboard';

/** Says whether anything moved. */
export async function makeLive(
  board: Switchboard,
  action: 'deploy' | 'promote',
  manifest: ReleaseManifest,
): Promise<boolean> {
  const { remote, id } = manifest;
  const pointer = board.pointers.get(remote);
  // Repeating a deploy leaves a canary alone; promoting the live release asks for it everywhere.
  if (pointer?.releaseId === id && !(action === 'promote' && pointer.canary)) return false;
  await savePointer(board, advanced(board, remote, id));
  await recordHistory(board, action, manifest);
  return true;
}

/** Makes any stored release live for everyone. */
export function promote(
  portal: Portal,
  remote: string,
  id: string,
  actor: string,
): Promise<ReleaseOutcome> {
  return withSwitchboard(portal, actor, async (board) => {
    const manifest = await requireManifest(board, remote, id);
    await passGate(board, manifest);
    return outcomeFor(board, manifest, await makeLive(board, 'promote', manifest));
  });
}
