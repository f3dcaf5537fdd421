import type { ReleaseOutcome } from '@gangway/shared/contract';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { markReleases } from '../../records/releases/save-release';
import type { Context } from '../context';
import {
  changePointers,
  lineOf,
  outcomeFor,
  passGate,
  recordHistory,
  requireManifest,
  savePointer,
  servedIds,
} from './pointer-change';

/**
 * Takes one step back, or as many as lead to `to`. A canary is the first step. What is stepped over
 * leaves the line of earlier releases, so neither a rollback nor a browser's fallback returns to it.
 */
export function rollBack(
  context: Context,
  remote: string,
  to: string | undefined,
  actor: string,
): Promise<ReleaseOutcome> {
  return changePointers(context, actor, async (change) => {
    const pointer = change.pointers.get(remote);
    if (!pointer || servedIds(pointer).length === 0)
      throw notFound(`No release of ${remote} is live.`);
    const { canary, releaseId } = pointer;
    if (canary && !releaseId && !to) {
      await savePointer(change, { ...pointer, canary: null });
      await markReleases(change.tx, remote, [canary.id], { rolledBackAt: change.now });
      await recordHistory(
        change,
        'rollback',
        { remote, id: canary.id },
        'it was the first release',
      );
      return outcomeFor(change, { remote, id: canary.id }, true);
    }
    const line = lineOf(pointer);
    const target = to ?? (canary ? releaseId : line[1]);
    if (!target) {
      throw new Refusal(
        409,
        'NO_EARLIER_RELEASE',
        `${remote} has no earlier release to go back to.`,
      );
    }
    const manifest = await requireManifest(change, remote, target);
    const steps = line.indexOf(target);
    if (steps < 0) {
      const message = `${target} is not an earlier release of ${remote}: it was rolled back, is too old or was never live. Promote it instead.`;
      throw new Refusal(409, 'NO_EARLIER_RELEASE', message);
    }
    const left = [...(canary ? [canary.id] : []), ...line.slice(0, steps)].filter(
      (id) => id !== target,
    );
    if (left.length === 0 && !canary) return outcomeFor(change, manifest, false);
    if (steps > 0) await passGate(change, manifest);

    const earlierIds = line.slice(steps + 1).filter((id) => !left.includes(id));
    await savePointer(change, { ...pointer, releaseId: target, earlierIds, canary: null });
    await markReleases(change.tx, remote, left, { rolledBackAt: change.now });
    await recordHistory(change, 'rollback', manifest, `from ${left.join(', ')}`);
    return outcomeFor(change, manifest, true);
  });
}
