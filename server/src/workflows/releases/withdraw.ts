import { standingPages, type ReleaseOutcome } from '@gangway/shared/contract';
import { Refusal, notFound } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { SHELL } from './build';
import {
  changePointers,
  emptyPointer,
  forgetStopped,
  outcomeFor,
  recordHistory,
  savePointer,
  servedIds,
  servedManifests,
} from './pointer-change';

/** Nothing of the remote is served afterwards, nor fallen back on once it returns. */
export function withdraw(context: Context, remote: string, actor: string): Promise<ReleaseOutcome> {
  return changePointers(context, actor, async (change) => {
    const mounts = (await servedManifests(change)).flatMap((release) => release.mounts);
    if (
      remote === SHELL ||
      standingPages(remote).length > 0 ||
      mounts.some((mount) => mount.remote === remote)
    ) {
      const message = `${remote} cannot be withdrawn: the ${remote === SHELL ? 'site' : 'shell'} needs it. Roll it back instead.`;
      throw new Refusal(409, 'REMOTE_NEEDED', message);
    }
    const pointer = change.pointers.get(remote);
    if (!pointer) throw notFound(`No release of ${remote} is live.`);
    await forgetStopped(change, remote);
    const [id] = servedIds(pointer);
    if (!id) return outcomeFor(change, { remote, id: '' }, false);

    await savePointer(change, { ...emptyPointer(remote), bundledId: pointer.bundledId });
    await recordHistory(change, 'withdraw', { remote, id });
    return outcomeFor(change, { remote, id }, true);
  });
}
