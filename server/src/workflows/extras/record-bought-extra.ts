import { extraTotal, phrase, type SeatHolder } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import { bookingDay } from '../../records/bookings/booking-day';
import { hasReference } from '../../records/bookings/filters';
import { addOrder, describeOrder } from '../../records/extras/orders';
import { extraDates } from '../../records/extras/tables';
import { addLine } from '../../records/ledger/add-lines';
import { lockBooking } from '../../records/bookings/lock-booking';
import { extras } from '../../records/catalogue/tables';
import type { Database } from '../../foundation/database/database';
import { passengers } from '../../records/passengers/tables';
import { lockSeats } from '../../records/extras/seats';

export interface BoughtExtra {
  reference: string;
  /** The extra's code in the catalogue. */
  code: string;
  people: SeatHolder[];
}

/** Records seats that a booking's lead has paid for outside the portal. It sends no mail. */
export async function recordBoughtExtra(
  tx: Database,
  { reference, code, people }: BoughtExtra,
  now: Date,
): Promise<void> {
  const { id: bookingId, departureId } = await lockBooking(tx, hasReference(reference));
  const [offer] = await tx
    .select({ dateId: extraDates.id, extra: extras })
    .from(extraDates)
    .innerJoin(extras, eq(extras.id, extraDates.extraId))
    .where(and(eq(extraDates.departureId, departureId), eq(extras.code, code)));
  const lead = await tx.query.passengers.findFirst({
    where: and(eq(passengers.bookingId, bookingId), eq(passengers.isLead, true)),
  });
  if (!offer || !lead?.userId) throw new Error(`${reference} has no lead, or no extra ${code}.`);
  const { dateId, extra } = offer;
  const problem = await lockSeats({ now: () => now }, tx, { dateId, wanted: people.length });
  if (problem) throw new Error(`${extra.name}: ${problem}`);

  const order = { extraDateId: dateId, bookingId, buyerId: lead.userId, heldUntil: now };
  await addLine(tx, {
    bookingId,
    orderId: await addOrder(tx, { ...order, status: 'paid' }, people),
    kind: 'payment',
    towards: 'extra',
    amount: extraTotal(extra.price, people.length),
    currency: extra.currency,
    payerId: lead.id,
    method: phrase('Paid to the office'),
    description: describeOrder(extra.name, people.length),
    paidOn: await bookingDay(tx, bookingId, now),
    createdAt: now,
  });
}
