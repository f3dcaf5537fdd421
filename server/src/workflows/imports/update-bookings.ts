import { updateUsers } from '../../records/accounts/users';
import { updateBookings } from '../../records/bookings/save-booking';
import type { Database } from '../../foundation/database/database';
import { addPlaces, dropPlaces, updatePlaces } from '../../records/passengers/save-place';
import { followName } from '../passengers/follow-name';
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
  await updatePlaces(tx, marked);
  await dropPlaces(tx, dropped);
  await addPlaces(tx, added);
}

export async function applyUpdates(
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

  await updateBookings(tx, changed);
  await updatePlaces(tx, leadPlaces);
  await savePlaces(tx, updates);
}

/** Passes corrected names on to accounts and seats. Lock every booking first, as a guest's save does. */
export async function followNames(tx: Database, updates: Update[]): Promise<void> {
  await updateUsers(
    tx,
    updates.flatMap(({ leadUser }) => leadUser ?? []),
  );
  for (const { seatHolder, leadPlace } of updates) {
    if (seatHolder) await followName(tx, seatHolder, { ...seatHolder, ...leadPlace });
  }
}
