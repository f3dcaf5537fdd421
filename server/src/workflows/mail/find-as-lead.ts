import type { Booking, Language } from '@gangway/shared/domain';
import { hasId } from '../../records/bookings/filters';
import { requireBooking } from '../../records/trips/find-bookings';
import type { Database } from '../../foundation/database/database';
import { requireLead } from '../../records/passengers/require-lead';

/** A booking as its lead sees it, for a mail to someone who may have no place on it. */
export async function findAsLead(
  db: Database,
  bookingId: number,
  readsIn?: Language,
): Promise<Booking> {
  return requireBooking(db, { ...(await requireLead(db, bookingId)), readsIn }, hasId(bookingId));
}
