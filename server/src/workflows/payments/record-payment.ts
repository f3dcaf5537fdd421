import { messages } from '@gangway/shared/contract';
import { formatMoney, phrase } from '@gangway/shared/domain';
import { fromStripeAmount } from '../../foundation/stripe/amounts';
import type { Intent } from '../../foundation/stripe/gateway';
import { recordActivity } from '../../records/activity/record-activity';
import { bookingDay } from '../../records/bookings/booking-day';
import { hasId } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { sellSeats } from '../../records/extras/seats';
import { addLine, addLineOnce } from '../../records/ledger/add-lines';
import { reloadAttempt, updateAttempt } from '../../records/payments/attempts';
import { addRefund } from '../../records/payments/refunds';
import type { Attempt } from '../../records/payments/tables';
import type { Context } from '../context';
import { paymentReceiptMail } from '../ledger/payment-receipt-mail';
import { sendRefund } from '../refunds/send-refund';
import { forgiveCard } from './card-throttle';
import { seatsGoneMail } from './seats-gone-mail';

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
  const fee = fromStripeAmount(intent.amount_received, currency) - amount;

  const refund = await context.db.transaction(async (tx) => {
    await lockBooking(tx, hasId(bookingId));
    const { payerId } = await reloadAttempt(tx, attempt);
    const createdAt = context.now();
    const line = {
      ...{ bookingId, orderId, currency, payerId, payerName, createdAt },
      kind: 'payment',
      source: intent.id,
      method: phrase('Card'),
      isTest: !intent.livemode,
      paidOn: await bookingDay(tx, bookingId, createdAt),
    } as const;
    const towards = orderId === null ? 'trip' : 'extra';
    const payment = await addLineOnce(tx, { ...line, towards, amount, description });
    if (!payment) return null;
    if (fee !== 0) {
      const feeLine = {
        towards: 'fee',
        amount: fee,
        description: phrase('Transaction fee'),
      } as const;
      await addLine(tx, { ...line, ...feeLine });
    }

    const isHonoured = orderId === null || (await sellSeats(context, tx, orderId));
    const failure = isHonoured ? null : messages.seatsGoneRefunded;
    const outcome = { status: 'paid', failure, hasUnseenFailure: !isHonoured } as const;
    await updateAttempt(tx, attempt.id, outcome);
    await forgiveCard(tx, attempt);
    const how = attempt.payLinkId ? ', by a pay link' : '';
    const detail = `${formatMoney(amount + fee, currency)} from ${payerName}${how}: ${description}`;
    await recordActivity(tx, {
      at: createdAt,
      actor: 'Stripe',
      action: 'card-payment',
      bookingId,
      detail,
    });
    const paymentId = payment.id;
    const mail = isHonoured ? paymentReceiptMail : seatsGoneMail;
    await context.mail.add(tx, [mail({ userId, paymentId })]);
    if (isHonoured) return null;

    const owed = { bookingId, paymentId, amount, fee, createdAt, reason: 'The seats were sold' };
    return addRefund(tx, { ...owed, status: 'requested', isUnsent: true, origin: 'seats-gone' });
  });

  if (refund) await sendRefund(context, refund);
}
