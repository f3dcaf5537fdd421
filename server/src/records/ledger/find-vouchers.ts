import { byExpiry, hasExpired } from '@gangway/shared/domain';
import { and, asc, eq, inArray } from 'drizzle-orm';
import { bookingDay } from '../bookings/booking-day';
import { bookings, type StoredBooking } from '../bookings/tables';
import type { Database } from '../../foundation/database/database';
import { passengers } from '../passengers/tables';
import { heldVouchers, isUnspent, type HeldVoucher } from './held-vouchers';

export interface LeadsVoucher extends HeldVoucher {
  /** The booking that holds it. */
  bookingId: number;
  reference: string;
  /** In the time zone of the brand that issued it. */
  hasExpired: boolean;
}

/** A voucher is the lead's credit, so it is good for any trip that they lead in its currency. */
export async function findVouchers(
  db: Database,
  { id, currency }: Pick<StoredBooking, 'id' | 'currency'>,
  now: Date,
): Promise<LeadsVoucher[]> {
  const { bookingId, userId, isLead } = passengers;
  const lead = db
    .select({ userId })
    .from(passengers)
    .where(and(eq(bookingId, id), eq(isLead, true)));
  const holders = await db
    .select({ holder: bookings })
    .from(passengers)
    .innerJoin(bookings, eq(bookings.id, bookingId))
    .where(and(inArray(userId, lead), eq(isLead, true), eq(bookings.currency, currency)))
    .orderBy(asc(bookings.id));

  const vouchers: LeadsVoucher[] = [];
  for (const { holder } of holders) {
    const held = { bookingId: holder.id, reference: holder.reference };
    for (const voucher of (await heldVouchers(db, holder)).filter(isUnspent)) {
      const today = await bookingDay(db, holder.id, now);
      vouchers.push({ ...voucher, ...held, hasExpired: hasExpired(voucher, today) });
    }
  }
  return vouchers.sort(byExpiry);
}
