import { inTripOrder, type Brand, type Language } from '@gangway/shared/domain';
import { findBookings } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { findReader } from './reader';
import { findLanguage } from './reader-language';

/** An account belongs to no booking, so mail about it takes the brand and language of its next trip. */
export async function findAccountHolder(
  { db, now }: Context,
  userId: number,
  askedIn?: Language,
): Promise<{ email: string; firstName: string; brand: Brand | null; language: Language }> {
  const reader = await findReader(db, userId);
  const [trip] = inTripOrder(await findBookings(db, reader), now());
  const language = await findLanguage(db, { userId, bookingId: trip?.id, askedIn });
  return { email: reader.email, firstName: reader.firstName, brand: trip?.brand ?? null, language };
}
