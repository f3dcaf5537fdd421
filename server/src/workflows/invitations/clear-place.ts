import { BLANK_DETAILS } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { extraSeats } from '../../records/extras/tables';
import { isSeatOn } from '../../records/extras/is-seat-on';
import { passengers, type PassengerRow } from '../../records/passengers/tables';

/**
 * Leaves nothing of its last holder in a locked place, and nothing that points to them through it.
 * Their seats keep their name. Payments count for the place, and so are not touched.
 */
export async function clearPlace(tx: Database, place: PassengerRow): Promise<PassengerRow> {
  await tx.update(passengers).set({ guardianId: null }).where(eq(passengers.guardianId, place.id));
  await tx
    .update(extraSeats)
    .set({ passengerId: null })
    .where(and(isSeatOn(tx, place.bookingId), eq(extraSeats.passengerId, place.id)));
  return theRow(
    await tx
      .update(passengers)
      .set({ ...BLANK_DETAILS, formerName: null, lastWholeName: null, tenure: place.tenure + 1 })
      .where(eq(passengers.id, place.id))
      .returning(),
  );
}
