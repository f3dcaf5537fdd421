import { hasReference } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { refuseIfCancelled } from '../../records/bookings/refuse-if-cancelled';
import type { Database } from '../../foundation/database/database';
import type { StoredBooking } from '../../records/bookings/tables';

/** An admin's call about one booking. */
export interface BookingCall {
  reference: string;
  actor: string;
  isByClerk?: boolean;
}

export async function lockLiveBooking(tx: Database, reference: string): Promise<StoredBooking> {
  const booking = await lockBooking(tx, hasReference(reference));
  refuseIfCancelled(booking);
  return booking;
}
