import type { Booking, Language } from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/database';
import type { User } from '../../records/accounts/tables';
import { hasId } from '../../records/bookings/filters';
import { requireBooking } from '../../records/trips/find-bookings';
import { findReader } from './reader';
import { findLanguage } from './reader-language';

/** A booking as the guest whom a mail is for sees it, in their language. */
export async function findAsReader(
  db: Database,
  userId: number,
  bookingId: number,
): Promise<{ reader: User; language: Language; trip: Booking }> {
  const reader = await findReader(db, userId);
  const language = await findLanguage(db, { userId, bookingId });
  const trip = await requireBooking(db, { ...reader, readsIn: language }, hasId(bookingId));
  return { reader, language, trip };
}
