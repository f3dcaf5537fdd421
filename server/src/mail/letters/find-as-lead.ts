import type { Booking } from '@gangway/shared/domain';
import { hasId, requireBooking } from '../../bookings/find-bookings';
import type { Database } from '../../db/database';
import { requireLead } from '../../notifications/require-lead';

/** A booking as its lead sees it, for a letter to someone who may have no place on it. */
export async function findAsLead(db: Database, bookingId: number): Promise<Booking> {
  return requireBooking(db, await requireLead(db, bookingId), hasId(bookingId));
}
