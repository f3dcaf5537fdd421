import type { ReceivedPayment } from '@gangway/shared/contract';
import { formatMoney, fullName, todayIn, phrase, type PaymentRecord } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import { bookingDay } from '../../records/bookings/booking-day';
import { hasReference } from '../../records/bookings/filters';
import { addLine } from '../../records/ledger/add-lines';
import { lockBooking } from '../../records/bookings/lock-booking';
import type { Database } from '../../foundation/database/database';
import { invalidField } from '../../foundation/http/refusal';
import type { LedgerEntry } from '../../records/ledger/tables';
import { recordActivity } from '../../records/activity/record-activity';
import { passengers, type PassengerRow } from '../../records/passengers/tables';
import type { Context } from '../context';
import { findPayer } from '../../records/payments/find-payer';
import { findRepeat, sourceOf, type OfficeCall } from './office-call';
import { requireAmount } from '../../foundation/http/require-amount';
import { paymentReceiptMail } from './payment-receipt-mail';

/** The lead's, unless another is named. */
export async function requirePlace(
  tx: Database,
  bookingId: number,
  payerId?: number,
  field = 'payer_id',
): Promise<PassengerRow> {
  const isPayer = payerId ? eq(passengers.id, payerId) : eq(passengers.isLead, true);
  const place = await tx.query.passengers.findFirst({
    where: and(eq(passengers.bookingId, bookingId), isPayer),
  });
  if (!place) throw invalidField(field, 'This booking has no passenger with that id.');
  return place;
}

export async function mailReceipt(
  { mail }: Context,
  tx: Database,
  payment: LedgerEntry,
): Promise<void> {
  const payer = await findPayer(tx, payment);
  if (payer) await mail.add(tx, [paymentReceiptMail({ ...payer, paymentId: payment.id })]);
}

/** Money that has already arrived is recorded even if it overpays, or the booking is on hold. */
export function receivePayment(
  context: Context,
  call: OfficeCall,
  { method, payment_date: date, ...request }: ReceivedPayment,
): Promise<PaymentRecord> {
  return context.db.transaction(async (tx) => {
    const { id: bookingId, currency } = await lockBooking(tx, hasReference(call.reference));
    const amount = requireAmount(request.amount, currency);
    const description = request.description || phrase('Payment received');
    const place = await requirePlace(tx, bookingId, request.payer_id);

    const source = sourceOf(bookingId, call);
    const details = { kind: 'payment', amount, method, description, payerId: place.id } as const;
    const earlier = await findRepeat(tx, source, { ...details, ...(date && { paidOn: date }) });
    if (earlier) return earlier;

    const at = context.now();
    // The office may be a day ahead of its brand, but nowhere is ahead of this zone.
    if (date && date > todayIn('Pacific/Kiritimati', at)) {
      throw invalidField('payment_date', 'The payment date is in the future.');
    }
    const payment = await addLine(tx, {
      ...{ bookingId, source, currency, ...details },
      payerName: fullName(place) || null,
      paidOn: date ?? (await bookingDay(tx, bookingId, at)),
      createdAt: at,
    });
    const detail = `${formatMoney(amount, currency)}, ${method}`;
    await recordActivity(tx, { at, actor: call.actor, action: 'payment', bookingId, detail });
    await mailReceipt(context, tx, payment);
    return payment;
  });
}
