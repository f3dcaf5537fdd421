import { subDays } from 'date-fns';
import { deleteReleases } from '../../records/releases/save-release';
import { servedIds, type PointerChange } from './pointer-change';

/** A tab can stay open for weeks, and still ask its release for a lazy chunk. */
const UNUSED_DAYS = 30;

/** Deletes a remote's releases that its pointer no longer names and that have long been unused. */
export async function pruneReleases(
  { tx, now, pointers }: PointerChange,
  remote: string,
): Promise<void> {
  const pointer = pointers.get(remote);
  const kept = pointer
    ? [...servedIds(pointer), ...pointer.earlierIds, pointer.bundledId ?? '']
    : [];
  await deleteReleases(tx, remote, { unusedSince: subDays(now, UNUSED_DAYS), except: kept });
}
