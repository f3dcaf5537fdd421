import { and, eq } from 'drizzle-orm';
import type { Booking } from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/database';
import type { GuestCaller } from '../accounts/caller';
import { passengers } from './tables';

/**
 * Makes the guest's place in `booking` their own, and so closes it to the lead. An admin's view
 * accepts nothing. False if the place was taken from the guest after `booking` was read.
 */
export async function acceptPlace(
  db: Database,
  guest: GuestCaller,
  booking: Booking,
  now: Date,
): Promise<boolean> {
  const place = booking.passengers.find((passenger) => passenger.isViewer);
  if (guest.kind !== 'guest' || place?.status !== 'invited') return true;
  const accepted = await db
    .update(passengers)
    .set({ acceptedAt: now })
    .where(and(eq(passengers.id, place.id), eq(passengers.userId, guest.userId)))
    .returning({ id: passengers.id });
  place.status = 'signed-in';
  return accepted.length > 0;
}
