import { messages } from '@gangway/shared/contract';
import { HOLD_MINUTES, type Booking, type CardPayment } from '@gangway/shared/domain';
import { addMinutes } from 'date-fns';
import { inArray, or, sql } from 'drizzle-orm';
import { SUBMITTED, paymentAttempts, type Attempt } from '../payments/tables';

/** Read while no reader's language is set, and so in English, as it is stored. */
const UNKNOWN = messages.paymentUnknown;

/** The attempts that a booking's pages speak of, as part of the query for that booking. */
export const shownAttempts = {
  columns: {
    id: true,
    userId: true,
    payerName: true,
    description: true,
    amount: true,
    currency: true,
    status: true,
    failure: true,
    activeAt: true,
  },
  extras: {
    extraDateId: sql<number | null>`(
      select extra_date_id from extra_orders where extra_orders.id = order_id)`.as('extra_date_id'),
  },
  where: or(inArray(paymentAttempts.status, SUBMITTED), sql`has_unseen_failure`),
} as const;

type ShownAttempt = Pick<Attempt, keyof typeof shownAttempts.columns> &
  Pick<CardPayment, 'extraDateId'>;

function toCardPayment(attempt: ShownAttempt, viewerId: number): CardPayment {
  const { payerName, description, amount, currency, extraDateId, status } = attempt;
  const isWithBank = status === 'authenticating';
  const hasFailed = !SUBMITTED.includes(status);
  return {
    ...{ payerName, description, amount, currency, extraDateId },
    state: hasFailed ? 'failed' : isWithBank ? 'authenticating' : 'checking',
    until: isWithBank ? addMinutes(attempt.activeAt, HOLD_MINUTES).toISOString() : null,
    ...(hasFailed && attempt.failure === UNKNOWN && { hasNoResult: true }),
    transaction: attempt.userId === viewerId ? attempt.id : null,
    failure: hasFailed ? attempt.failure : null,
  };
}

export function cardPaymentsFor(
  attempts: ShownAttempt[],
  viewerId: number,
): Pick<Booking, 'cardPayments' | 'pendingByOthers' | 'isCheckingPayment'> {
  const cardPayments = attempts
    .map((attempt) => toCardPayment(attempt, viewerId))
    // Why a card failed is its holder's business.
    .filter(({ state, transaction }) => state !== 'failed' || transaction);
  return {
    cardPayments,
    pendingByOthers: cardPayments
      .filter(({ transaction, extraDateId }) => !transaction && extraDateId === null)
      .reduce((sum, { amount }) => sum + amount, 0),
    isCheckingPayment: cardPayments.some(
      ({ transaction, state }) => transaction && state === 'checking',
    ),
  };
}
