import type { ReleaseOutcome } from '@gangway/shared/contract';
import { Refusal, notFound } from '../http/refusal';
import type { Portal } from '../portal';
import {
  markReleases,
  outcomeFor,
  passGate,
  recordHistory,
  requireManifest,
  savePointer,
  withSwitchboard,
} from './switchboard';

/**
 * Takes one step back, or as many as lead to `to`. A canary is the first step. What is stepped over
 * leaves the line of earlier releases, so neither a rollback nor a browser's fallback returns to it.
 */
export function rollBack(
  portal: Portal,
  remote: string,
  to: string | undefined,
  actor: string,
): Promise<ReleaseOutcome> {
  return withSwitchboard(portal, actor, async (board) => {
    const pointer = board.pointers.get(remote);
    if (!pointer) throw notFound(`No release of ${remote} is live.`);
    const { canary, releaseId } = pointer;
    const line = [releaseId, ...pointer.earlierIds];
    const target = to ?? (canary ? releaseId : line[1]);
    if (!target) {
      throw new Refusal(
        409,
        'NO_EARLIER_RELEASE',
        `${remote} has no earlier release to go back to.`,
      );
    }
    const manifest = await requireManifest(board, remote, target);
    const steps = line.indexOf(target);
    if (steps < 0) {
      const message = `${target} is not an earlier release of ${remote}: it was rolled back, is too old or was never live. Promote it instead.`;
      throw new Refusal(409, 'NO_EARLIER_RELEASE', message);
    }
    const left = [...(canary ? [canary.id] : []), ...line.slice(0, steps)].filter(
      (id) => id !== target,
    );
    if (left.length === 0 && !canary) return outcomeFor(board, manifest, false);
    if (steps > 0) await passGate(board, manifest);

    const earlierIds = line.slice(steps + 1).filter((id) => !left.includes(id));
    await savePointer(board, { ...pointer, releaseId: target, earlierIds, canary: null });
    await markReleases(board, remote, left, { rolledBackAt: board.now });
    await recordHistory(board, 'rollback', manifest, `from ${left.join(', ')}`);
    return outcomeFor(board, manifest, true);
  });
}
