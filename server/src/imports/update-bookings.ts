import { users } from '../auth/tables';
import { bookings } from '../bookings/tables';
import type { Database } from '../db/database';
import { passengers } from '../passengers/tables';
import { inBatches } from './batches';
import { insertAll, isAnyOf, updateAll } from './bulk-statements';
import type { Update } from './plan-update';
import type { Timetable } from './timetable';

export async function savePlaces(
  tx: Database,
  updates: Pick<Update, 'booking' | 'places'>[],
): Promise<void> {
  const marked = updates.flatMap(({ places }) => places.mark);
  const dropped = updates.flatMap(({ places }) => places.drop);
  const added = updates.flatMap(({ booking, places }) =>
    places.add.map((isReserved) => ({ bookingId: booking.id, isReserved })),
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
  const changed = updates.map(({ booking, sailing }) => ({
    ...booking,
    departureId: timetable.idOf(sailing),
  }));
  const leadPlaces = updates.flatMap(({ leadPlace }) => leadPlace);
  const leadUsers = updates.flatMap(({ leadUser }) => leadUser);

  await updateAll(tx, bookings, changed);
  await updateAll(tx, passengers, leadPlaces);
  await updateAll(tx, users, leadUsers);
  await savePlaces(tx, updates);
}
