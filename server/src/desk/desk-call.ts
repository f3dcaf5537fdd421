import { hasReference } from '../bookings/find-bookings';
import { lockBooking } from '../bookings/lock-booking';
import { refuseIfCancelled } from '../bookings/refuse-if-cancelled';
import type { Database } from '../db/database';
import type { StoredBooking } from '../imports/booking-fields';

/** An admin's call about one booking. */
export interface DeskCall {
  reference: string;
  actor: string;
}

export async function lockLiveBooking(tx: Database, reference: string): Promise<StoredBooking> {
  const booking = await lockBooking(tx, hasReference(reference));
  refuseIfCancelled(booking);
  return booking;
}
