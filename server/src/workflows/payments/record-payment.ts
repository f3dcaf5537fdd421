import { messages } from '@gangway/shared/contract';
import { eq } from 'drizzle-orm';
import { forgiveAttempt } from '../../records/accounts/throttle';
import { bookingDay } from '../../records/bookings/booking-day';
import { hasId } from '../../records/trips/find-bookings';
import { lockBooking } from '../../records/bookings/lock-booking';
import { theRow } from '../../foundation/database/the-row';
import { sellSeats } from '../../records/extras/seats';
import { ledgerEntries } from '../../records/ledger/tables';
import type { Context } from '../context';
import { CARD_THROTTLE } from './card-throttle';
import type { Intent } from '../../foundation/stripe/gateway';
import { sendRefund } from '../refunds/send-refund';
import { paymentAttempts, refunds, type Attempt } from '../../records/payments/tables';

/**
 * The one step that turns a charge into money on a booking. The browser's confirmation, the
 * webhook and the reconciler all come here, in any order and any number of times: whoever
 * writes the ledger line does the rest in the same transaction, and the others do nothing.
 */
export async function recordPayment(
  context: Context,
  attempt: Attempt,
  intent: Intent,
): Promise<void> {
  const { bookingId, userId, orderId, amount, currency, payerName, description } = attempt;
  const fee = intent.amount_received - amount;
  const row = eq(paymentAttempts.id, attempt.id);

  const refund = await context.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(bookingId));
    const { payerId } = theRow(await tx.select().from(paymentAttempts).where(row));
    const createdAt = context.now();
    const line = {
      ...{ bookingId, orderId, currency, payerId, payerName, createdAt },
      kind: 'payment',
      source: intent.id,
      method: 'Card',
      isTest: !intent.livemode,
      paidOn: await bookingDay(tx, bookingId, createdAt),
    } as const;
    const [payment] = await tx
      .insert(ledgerEntries)
      .values({ ...line, towards: orderId === null ? 'trip' : 'extra', amount, description })
      .onConflictDoNothing()
      .returning();
    if (!payment) return null;
    if (fee !== 0) {
      const feeLine = { towards: 'fee', amount: fee, description: 'Transaction fee' } as const;
      await tx.insert(ledgerEntries).values({ ...line, ...feeLine });
    }

    const isHonoured = orderId === null || (await sellSeats(context, tx, orderId));
    const failure = isHonoured ? null : messages.seatsGoneRefunded;
    const outcome = { status: 'paid', failure, hasUnseenFailure: !isHonoured } as const;
    await tx.update(paymentAttempts).set(outcome).where(row);
    await forgiveAttempt(tx, CARD_THROTTLE, String(userId));
    const paymentId = payment.id;
    const kind = isHonoured ? 'payment-receipt' : 'seats-gone';
    await context.mail.add(tx, [{ kind, userId, paymentId }]);
    if (isHonoured) return null;

    const owed = { bookingId, paymentId, amount, fee, createdAt, reason: 'The seats were sold' };
    return theRow(
      await tx
        .insert(refunds)
        .values({ ...owed, status: 'requested', isUnsent: true, origin: 'seats-gone' })
        .returning(),
    );
  });

  if (refund) await sendRefund(context, refund);
}
