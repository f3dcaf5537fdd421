import { formatMoney, type AmountAndFee } from '@gangway/shared/domain';
import { bookingDay } from '../../records/bookings/booking-day';
import type { Database } from '../../foundation/database/database';
import { updateOrder } from '../../records/extras/orders';
import { addLines } from '../../records/ledger/add-lines';
import { findPayment, type Payment } from '../../records/ledger/payments';
import { recordActivity } from '../../records/activity/record-activity';
import { returnedOf, updateRefund } from '../../records/payments/refunds';
import type { Context } from '../context';
import { findPayer } from '../../records/payments/find-payer';
import type { Refund } from '../../records/payments/tables';
import { refundNoticeMail } from './refund-notice-mail';
import { isLeftFromTesting } from './test-money';
import { UNDOING } from '../../records/ledger/retell-line';

/** A refund only moves this way, so old news changes nothing. Banks can fail one that succeeded. */
const PROGRESS: Refund['status'][] = ['requested', 'pending', 'succeeded', 'failed'];

const RETURNS = {
  refund: { kind: 'refund', sign: -1, label: UNDOING.refund },
  'failed-refund': { kind: 'reversal', sign: 1, label: UNDOING.failedRefund },
  chargeback: { kind: 'chargeback', sign: -1, label: UNDOING.chargeback },
  'late-win': { kind: 'reversal', sign: 1, label: UNDOING.lateWin },
} as const;

/** Writes a part of a payment that has gone back, or has come back again, with its fee. */
export async function writeReturn(
  { now }: Context,
  tx: Database,
  { bookingId, orderId, currency, payerId, payerName, method, ...payment }: Payment,
  part: AmountAndFee & { id: string },
  occasion: keyof typeof RETURNS,
): Promise<void> {
  const { kind, sign, label } = RETURNS[occasion];
  const paidOn = await bookingDay(tx, bookingId, now());
  const lines = [
    { towards: payment.towards, amount: part.amount, of: payment.description },
    { towards: 'fee' as const, amount: part.fee, of: 'Transaction fee' },
  ]
    .filter(({ amount }) => amount > 0)
    .map(({ towards, amount, of }) => ({
      ...{ bookingId, orderId, currency, payerId, payerName, method, kind, towards, paidOn },
      source: part.id,
      isTest: payment.isTest,
      amount: sign * amount,
      description: `${label}: ${of}`,
      createdAt: now(),
    }));
  await addLines(tx, lines);
}

/** Seats are kept until all of their price has gone back: a part refund is a discount. */
export async function freeSeats(tx: Database, { orderId }: Payment): Promise<void> {
  if (orderId !== null) await updateOrder(tx, orderId, { status: 'refunded' });
}

export type RefundNews = Pick<Refund, 'status'> & Partial<Pick<Refund, 'stripeId' | 'failure'>>;

function isProgress({ status, stripeId }: Refund, news: RefundNews): boolean {
  // The SDK tries twice, so a refund that was given up as refused can turn up at Stripe after all.
  if (status === 'failed' && !stripeId && news.stripeId) return news.status !== 'failed';
  return PROGRESS.indexOf(news.status) > PROGRESS.indexOf(status);
}

/** The one step that moves a refund on. Read `refund` under its booking's lock. */
export async function recordRefund(
  context: Context,
  tx: Database,
  refund: Refund,
  news: RefundNews,
): Promise<void> {
  if (!isProgress(refund, news)) return;
  await updateRefund(tx, refund.id, news);
  if (news.status === 'pending') return;

  const payment = await findPayment(tx, refund.paymentId);
  const hasFailed = news.status === 'failed';
  const sum = formatMoney(refund.amount + refund.fee, payment.currency);
  const entry = { at: context.now(), actor: 'Stripe', bookingId: refund.bookingId };
  if (hasFailed) {
    if (refund.status === 'succeeded')
      await writeReturn(context, tx, payment, refund, 'failed-refund');
    const action = news.stripeId ? 'refund-failed' : 'refund-refused';
    await recordActivity(tx, { ...entry, action, detail: `${sum}: ${news.failure}` });
  } else {
    const detail = `${sum} of payment ${payment.id}`;
    if (news.stripeId) await recordActivity(tx, { ...entry, action: 'refund', detail });
    await writeReturn(context, tx, payment, refund, 'refund');
    const returned = await returnedOf(tx, payment.id, ['succeeded']);
    if (returned.amount >= payment.amount) await freeSeats(tx, payment);
  }

  if (isLeftFromTesting(context, payment)) return;
  // A guest hears once that money is coming back, and of a failure only if they had heard that.
  const wasPromised = refund.status === 'succeeded' || refund.origin === 'seats-gone';
  const payer = await findPayer(tx, payment);
  if (payer && hasFailed === wasPromised) {
    await context.mail.add(tx, [refundNoticeMail({ ...payer, refundId: refund.id, hasFailed })]);
  }
}
