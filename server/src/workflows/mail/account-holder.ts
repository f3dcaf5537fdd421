import { inTripOrder, type Brand } from '@gangway/shared/domain';
import { findBookings } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { findReader } from './reader';

/** An account belongs to no brand, so mail about it wears that of its next trip. */
export async function findAccountHolder(
  { db, now }: Context,
  userId: number,
): Promise<{ email: string; firstName: string; brand: Brand | null }> {
  const reader = await findReader(db, userId);
  const [trip] = inTripOrder(await findBookings(db, reader), now());
  return { email: reader.email, firstName: reader.firstName, brand: trip?.brand ?? null };
}
