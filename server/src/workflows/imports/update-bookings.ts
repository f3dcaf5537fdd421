import { users } from '../../records/accounts/tables';
import { bookings } from '../../records/bookings/tables';
import type { Database } from '../../foundation/database/database';
import { followName } from '../passengers/follow-name';
import { passengers } from '../../records/passengers/tables';
import { inBatches } from '../../foundation/batches';
import { insertAll, isAnyOf, updateAll } from '../../foundation/database/bulk-statements';
import type { Update } from './plan-update';
import type { Timetable } from '../../records/departures/timetable';

export async function savePlaces(
  tx: Database,
  updates: Pick<Update, 'booking' | 'places'>[],
): Promise<void> {
  const marked = updates.flatMap(({ places }) => places?.mark ?? []);
  const dropped = updates.flatMap(({ places }) => places?.drop ?? []);
  const added = updates.flatMap(({ booking, places }) =>
    (places?.add ?? []).map((isReserved) => ({ bookingId: booking.id, isReserved })),
  );
  await updateAll(tx, passengers, marked);
  if (dropped.length > 0) await tx.delete(passengers).where(isAnyOf(passengers.id, dropped));
  for await (const places of inBatches(added)) await insertAll(tx, passengers, places);
}

export async function updateBookings(
  tx: Database,
  updates: Update[],
  timetable: Timetable,
): Promise<void> {
  const changed = updates.map(({ booking, cells, sailing }) => ({
    ...booking,
    ...(sailing && { departureId: timetable.idOf(sailing) }),
    importedCells: cells,
  }));
  const leadPlaces = updates.flatMap(({ leadPlace }) => leadPlace ?? []);

  await updateAll(tx, bookings, changed, 'importedCells');
  await updateAll(tx, passengers, leadPlaces);
  await savePlaces(tx, updates);
}

/** Passes corrected names on to accounts and seats. Lock every booking first, as a guest's save does. */
export async function followNames(tx: Database, updates: Update[]): Promise<void> {
  await updateAll(
    tx,
    users,
    updates.flatMap(({ leadUser }) => leadUser ?? []),
  );
  for (const { seatHolder, leadPlace } of updates) {
    if (seatHolder) await followName(tx, seatHolder, { ...seatHolder, ...leadPlace });
  }
}
