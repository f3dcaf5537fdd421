import { lockBookings } from '../../records/bookings/lock-booking';
import { bookings } from '../../records/bookings/tables';
import type { Database } from '../../foundation/database/database';
import { putOffSearch } from '../../records/search/catch-up';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import { loadVersions } from './load-standings';
import { planChanges, type Change, type Planner } from './plan-changes';
import type { Update } from './plan-update';
import { PlanOutdated } from './refusals';
import { applyUpdates } from './update-bookings';

/**
 * Locks the bookings and writes their changes. One that was touched since it was planned, as by a
 * guest who saved, is planned again; if that alters what the report says, the whole plan is outdated.
 */
export async function saveChanges(
  tx: Database,
  changes: Change[],
  planner: Planner,
): Promise<Update[]> {
  const ids = changes.map(({ bookingId }) => bookingId);
  await lockBookings(tx, isAnyOf(bookings.id, ids));
  // A statement of its own, so that it sees the work of whoever held a lock.
  const versions = await loadVersions(tx, ids);
  const touched = changes.filter(({ bookingId, version }) => versions.get(bookingId) !== version);
  const again = await planChanges(tx, touched, planner);
  planner.errors.refuseIfAny();

  const latest = new Map(again.map(({ change }) => [change.bookingId, change]));
  const updates = changes.flatMap((planned) => {
    const { update, digest } = latest.get(planned.bookingId) ?? planned;
    if (digest !== planned.digest) throw new PlanOutdated();
    return update ?? [];
  });
  await applyUpdates(tx, updates, planner.timetable);
  await putOffSearch(tx);
  return updates;
}
