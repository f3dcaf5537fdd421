import { subDays } from 'date-fns';
import { and, eq, lt, notInArray } from 'drizzle-orm';
import { servedIds, type PointerChange } from './pointer-change';
import { releases } from '../../records/releases/tables';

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
  await tx
    .delete(releases)
    .where(
      and(
        eq(releases.remote, remote),
        notInArray(releases.id, kept),
        lt(releases.lastUsedAt, subDays(now, UNUSED_DAYS)),
      ),
    );
}
