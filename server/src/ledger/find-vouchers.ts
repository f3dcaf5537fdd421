import { hasPassed, type MinorUnits, type PlainDate } from '@gangway/shared/domain';
import { and, asc, eq, inArray } from 'drizzle-orm';
import { bookingDay } from '../bookings/booking-day';
import { bookings } from '../bookings/tables';
import { unspentVoucher } from '../bookings/unspent-voucher';
import type { Database } from '../db/database';
import { passengers } from '../passengers/tables';

export interface Voucher {
  /** The booking that holds it. */
  bookingId: number;
  reference: string;
  amount: MinorUnits;
  expires: PlainDate | null;
  /** In the time zone of the brand that issued it. */
  hasExpired: boolean;
}

/** A voucher is the lead's credit, so it is good for any trip that they lead in its currency. */
export async function findVouchers(
  db: Database,
  { id, currency }: Pick<typeof bookings.$inferSelect, 'id' | 'currency'>,
  now: Date,
): Promise<Voucher[]> {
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
    .orderBy(asc(bookings.voucherExpires), asc(bookings.id));

  const vouchers: Voucher[] = [];
  for (const { holder } of holders) {
    const voucher = unspentVoucher(holder);
    if (!voucher) continue;
    const today = await bookingDay(db, holder.id, now);
    const hasExpired = voucher.expires !== null && hasPassed(voucher.expires, today);
    vouchers.push({ ...voucher, bookingId: holder.id, reference: holder.reference, hasExpired });
  }
  return vouchers;
}
