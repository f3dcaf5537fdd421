import { formatMoney, type AmountAndFee } from '@gangway/shared/domain';
import { and, eq, inArray } from 'drizzle-orm';
import { bookingDay } from '../bookings/booking-day';
import type { Database } from '../db/database';
import { extraOrders } from '../extras/tables';
import { findPayment, type Payment } from '../ledger/payments';
import { ledgerEntries } from '../ledger/tables';
import { recordActivity } from '../office/record-activity';
import type { Portal } from '../portal';
import { findPayer } from './find-payer';
import { refunds, type Refund } from './tables';

/** A refund only moves this way, so old news changes nothing. Banks can fail one that succeeded. */
const PROGRESS: Refund['status'][] = ['requested', 'pending', 'succeeded', 'failed'];

/** What has gone back of a payment, or by default is on its way back too. */
export async function returnedOf(
  db: Database,
  paymentId: number,
  statuses: Refund['status'][] = ['requested', 'pending', 'succeeded'],
): Promise<AmountAndFee> {
  const rows = await db
    .select()
    .from(refunds)
    .where(and(eq(refunds.paymentId, paymentId), inArray(refunds.status, statuses)));
  const total = (part: keyof AmountAndFee) => rows.reduce((sum, row) => sum + row[part], 0);
  return { amount: total('amount'), fee: total('fee') };
}

async function writeLines(
  { now }: Portal,
  tx: Database,
  { bookingId, orderId, currency, payerId, payerName, method, ...payment }: Payment,
  refund: Refund,
  kind: 'refund' | 'reversal',
) {
  const [sign, label] = kind === 'refund' ? [-1, 'Refund'] : [1, 'Failed refund'];
  const paidOn = await bookingDay(tx, bookingId, now());
  const lines = [
    { towards: payment.towards, amount: refund.amount, of: payment.description },
    { towards: 'fee' as const, amount: refund.fee, of: 'Transaction fee' },
  ]
    .filter(({ amount }) => amount > 0)
    .map(({ towards, amount, of }) => ({
      ...{ bookingId, orderId, currency, payerId, payerName, method, kind, towards, paidOn },
      source: refund.id,
      amount: sign * amount,
      description: `${label}: ${of}`,
      createdAt: now(),
    }));
  await tx.insert(ledgerEntries).values(lines);
}

async function freeSeatsIfAllReturned(tx: Database, { id, orderId, amount }: Payment) {
  if (orderId === null || (await returnedOf(tx, id, ['succeeded'])).amount < amount) return;
  await tx.update(extraOrders).set({ status: 'refunded' }).where(eq(extraOrders.id, orderId));
}

/** The one step that moves a refund on. Read `refund` under its booking's lock. */
export async function recordRefund(
  portal: Portal,
  tx: Database,
  refund: Refund,
  news: Pick<Refund, 'status'> & Partial<Pick<Refund, 'stripeId' | 'failure'>>,
): Promise<void> {
  if (PROGRESS.indexOf(news.status) <= PROGRESS.indexOf(refund.status)) return;
  await tx.update(refunds).set(news).where(eq(refunds.id, refund.id));
  if (news.status === 'pending') return;

  const payment = await findPayment(tx, refund.paymentId);
  const hasFailed = news.status === 'failed';
  if (hasFailed) {
    if (refund.status === 'succeeded') await writeLines(portal, tx, payment, refund, 'reversal');
    await recordActivity(tx, {
      at: portal.now(),
      actor: 'Stripe',
      action: 'refund-failed',
      bookingId: refund.bookingId,
      detail: `${formatMoney(refund.amount + refund.fee, payment.currency)}: ${news.failure}`,
    });
  } else {
    await writeLines(portal, tx, payment, refund, 'refund');
    await freeSeatsIfAllReturned(tx, payment);
  }

  // A guest hears once that money is coming back, and of a failure only if they had heard that.
  const wasPromised = refund.status === 'succeeded' || refund.origin === 'seats-gone';
  const userId = await findPayer(tx, payment);
  if (userId !== null && hasFailed === wasPromised) {
    await portal.mail.add(tx, [{ kind: 'refund-notice', userId, refundId: refund.id, hasFailed }]);
  }
}
