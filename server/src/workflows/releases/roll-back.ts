import type { ReleaseOutcome } from '@gangway/shared/contract';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { markReleases } from '../../records/releases/save-release';
import type { Pointer } from '../../records/releases/tables';
import type { Context } from '../context';
import {
  changePointers,
  lineOf,
  outcomeFor,
  passGate,
  recordHistory,
  requireRelease,
  savePointer,
  type PointerChange,
} from './pointer-change';

/** Leaves the live release as it is. A canary that has ended itself is only taken note of. */
async function endCanary(change: PointerChange, pointer: Pointer, id: string) {
  const { remote, canary, releaseId } = pointer;
  const returnedTo = { remote, id: releaseId ?? id };
  await savePointer(change, { ...pointer, canary: null, stopped: null });
  if (canary) await markReleases(change.tx, remote, [id], { rolledBackAt: change.now });
  await recordHistory(
    change,
    'rollback',
    returnedTo,
    canary ? `from ${id}` : `from ${id}, which had ended itself`,
  );
  return outcomeFor(change, returnedTo, canary !== null);
}

/** What is stepped over leaves the line, so neither a rollback nor a browser's fallback returns to it. */
async function goBack(change: PointerChange, pointer: Pointer, target: string | undefined) {
  const { remote, canary } = pointer;
  if (!target)
    throw new Refusal(409, 'NO_EARLIER_RELEASE', `${remote} has no earlier release to go back to.`);
  const { manifest } = await requireRelease(change, remote, target);
  const line = lineOf(pointer);
  const steps = line.indexOf(target);
  if (steps < 0) {
    const message = `${target} is not an earlier release of ${remote}: it was rolled back, is too old or was never live. Promote it instead.`;
    throw new Refusal(409, 'NO_EARLIER_RELEASE', message);
  }
  if (steps === 0) return outcomeFor(change, manifest, false);
  await passGate(change, manifest);

  const left = [...(canary ? [canary.id] : []), ...line.slice(0, steps)].filter(
    (id) => id !== target,
  );
  const earlierIds = line.slice(steps + 1).filter((id) => !left.includes(id));
  await savePointer(change, {
    ...pointer,
    releaseId: target,
    earlierIds,
    canary: null,
    stopped: null,
  });
  await markReleases(change.tx, remote, left, { rolledBackAt: change.now });
  await recordHistory(change, 'rollback', manifest, `from ${left.join(', ')}`);
  return outcomeFor(change, manifest, true);
}

/**
 * Takes one step back, or as many as lead to `to`. A canary is the first step, even one that has ended
 * itself: whoever meant to end it must not take the live release away instead.
 */
export function rollBack(
  context: Context,
  remote: string,
  { from, to }: { from?: string; to?: string },
  actor: string,
): Promise<ReleaseOutcome> {
  return changePointers(context, actor, async (change) => {
    const pointer = change.pointers.get(remote);
    const canaryId = (pointer?.canary ?? pointer?.stopped)?.id;
    if (pointer && from && from !== canaryId && from !== pointer.releaseId) {
      await requireRelease(change, remote, from);
      return outcomeFor(change, { remote, id: pointer.releaseId ?? from }, false);
    }
    if (!pointer || !(canaryId ?? pointer.releaseId))
      throw notFound(`No release of ${remote} is live.`);

    const leavesLive = to ? to !== pointer.releaseId : from === pointer.releaseId;
    return canaryId && !leavesLive
      ? endCanary(change, pointer, canaryId)
      : goBack(change, pointer, to ?? pointer.earlierIds[0]);
  });
}
