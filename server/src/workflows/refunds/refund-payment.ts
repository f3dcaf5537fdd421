import type { RefundRequest } from '@gangway/shared/contract';
import { feeToReturn, formatMoney } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import { hasReference } from '../../records/bookings/filters';
import { addRefund, findRefund } from '../../records/payments/refunds';
import { lockBooking } from '../../records/bookings/lock-booking';
import type { Database } from '../../foundation/database/database';
import { invalidField } from '../../foundation/http/refusal';
import {
  findLines,
  leftOf,
  requireLine,
  whyNotRefundable,
  type Line,
} from '../../records/payments/lines';
import { ledgerEntries } from '../../records/ledger/tables';
import type { Action } from '../../records/activity/actions';
import { recordActivity } from '../../records/activity/record-activity';
import type { Context } from '../context';
import { keyReused, type OfficeCall } from '../ledger/office-call';
import { recordRefund } from './record-refund';
import { requireAmount } from '../../foundation/http/require-amount';
import { requireGateway } from '../../foundation/stripe/require-gateway';
import { sendRefund } from './send-refund';
import { refunds } from '../../records/payments/tables';
import { isLeftFromTesting } from './test-money';

async function requirePayment(tx: Database, bookingId: number, paymentId: number) {
  const { id, towards } = ledgerEntries;
  const isItsFee = and(
    eq(id, paymentId),
    eq(ledgerEntries.bookingId, bookingId),
    eq(towards, 'fee'),
  );
  if (await tx.$count(ledgerEntries, isItsFee)) {
    const cause = 'This line is not a payment. A fee goes back with the payment that carried it.';
    throw invalidField('payment_id', cause);
  }
  return requireLine(await findLines(tx, bookingId), paymentId);
}

function partsToReturn(payment: Line, asked: number | undefined) {
  const problem = whyNotRefundable(payment);
  if (problem) throw invalidField('payment_id', problem);
  const left = leftOf(payment);
  const amount = asked ?? left;
  if (amount > left) {
    const most = formatMoney(left, payment.currency);
    throw invalidField('amount', `Only ${most} of this payment is left to refund.`);
  }
  return { amount, fee: feeToReturn(payment, payment.returned, amount) };
}

/** Until Stripe has answered, a card's refund has only been asked for. */
function actionFor(context: Context, payment: Line): Action {
  if (isLeftFromTesting(context, payment)) return 'remove-test-money';
  return payment.isByCard ? 'refund-requested' : 'refund';
}

/**
 * A card payment goes back through Stripe. For any other, the office has returned the money
 * itself, and this records it. Gives the refund's id.
 */
export async function refundPayment(
  context: Context,
  { reference, actor, idempotencyKey }: OfficeCall,
  { payment_id: paymentId, reason, ...request }: RefundRequest,
): Promise<string> {
  if (!idempotencyKey) {
    const cause = 'Send an Idempotency-Key header, so that a repeated call cannot refund twice.';
    throw invalidField('idempotency-key', cause);
  }
  const refund = await context.db.transaction(async (tx) => {
    const { id: bookingId } = await lockBooking(tx, hasReference(reference));
    const payment = await requirePayment(tx, bookingId, paymentId);
    const { currency, isByCard } = payment;
    const asked =
      request.amount === undefined ? undefined : requireAmount(request.amount, currency);

    const earlier = await tx.query.refunds.findFirst({
      where: and(eq(refunds.bookingId, bookingId), eq(refunds.idempotencyKey, idempotencyKey)),
    });
    if (earlier) {
      const isSame =
        earlier.paymentId === paymentId && (asked ?? earlier.amount) === earlier.amount;
      if (!isSame) throw keyReused();
      return earlier;
    }

    if (isByCard) requireGateway(context);
    const parts = partsToReturn(payment, asked);
    const at = context.now();
    const values = { ...parts, bookingId, paymentId, idempotencyKey, reason, createdAt: at };
    const stored = await addRefund(tx, {
      ...values,
      status: 'requested',
      isUnsent: true,
      origin: 'office',
    });
    const what = `${formatMoney(parts.amount + parts.fee, currency)} of payment ${paymentId}`;
    const detail = reason ? `${what}: ${reason}` : what;
    const action = actionFor(context, payment);
    await recordActivity(tx, { at, actor, action, bookingId, detail });
    if (action !== 'refund-requested')
      await recordRefund(context, tx, stored, { status: 'succeeded' });
    return findRefund(tx, stored.id);
  });

  if (refund.status === 'requested') await sendRefund(context, refund);
  return refund.id;
}
