import type { AmountAndFee, MinorUnits } from '@gangway/shared/domain';
import { asc, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';
import { disputes, paymentAttempts, refunds, type Refund } from './tables';
import { paymentHistory, type Payment } from '../ledger/payments';
import type { LedgerEntry } from '../ledger/tables';

/** A ledger line with its card fee, and with what has become of it since. */
export interface Line extends Payment {
  isByCard: boolean;
  isReversed: boolean;
  refunds: Refund[];
  /** Refunded, on its way back, or taken back by the cardholder's bank. */
  returned: AmountAndFee;
}

function isFeeOf(line: LedgerEntry, other: LedgerEntry): boolean {
  const isPair = line.source !== null && line.source === other.source && line.kind === other.kind;
  return isPair && other.towards === 'fee' && line.towards !== 'fee';
}

function added(parts: AmountAndFee[]): AmountAndFee {
  const total = (part: keyof AmountAndFee) => parts.reduce((sum, each) => sum + each[part], 0);
  return { amount: total('amount'), fee: total('fee') };
}

/** A booking's lines, oldest first. To act on one, read them under the booking's lock. */
export async function findLines(db: Database, bookingId: number): Promise<Line[]> {
  const entries = await paymentHistory(db, bookingId);
  const attempts = await db
    .select({ intentId: paymentAttempts.intentId })
    .from(paymentAttempts)
    .where(eq(paymentAttempts.bookingId, bookingId));
  const challenges = await db.select().from(disputes).where(eq(disputes.bookingId, bookingId));
  const allRefunds = await db
    .select()
    .from(refunds)
    .where(eq(refunds.bookingId, bookingId))
    .orderBy(asc(refunds.createdAt));

  const lines = entries
    .filter((entry) => !entries.some((line) => isFeeOf(line, entry)))
    .map((line) => ({ ...line, fee: entries.find((other) => isFeeOf(line, other))?.amount ?? 0 }));
  const isByCard = (id: number) => {
    const source = lines.find((line) => line.id === id)?.source;
    return attempts.some(({ intentId }) => intentId !== null && intentId === source);
  };

  return lines.map((line) => {
    const own = allRefunds.filter(({ paymentId }) => paymentId === line.id);
    const chargedBack = challenges
      .filter(({ paymentId }) => paymentId === line.id)
      .flatMap(({ stripeId }) => lines.filter(({ source }) => source === stripeId))
      .map(({ amount, fee }) => ({ amount: -amount, fee: -fee }));
    return {
      ...line,
      isByCard: isByCard(allRefunds.find(({ id }) => id === line.source)?.paymentId ?? line.id),
      isReversed: lines.some(({ reversesId }) => reversesId === line.id),
      refunds: own,
      returned: added([...own.filter(({ status }) => status !== 'failed'), ...chargedBack]),
    };
  });
}

export function requireLine(lines: Line[], id: number): Line {
  const line = lines.find((each) => each.id === id);
  if (!line) throw notFound('This booking has no payment with that id.');
  return line;
}

export function leftOf({ amount, returned }: Line): MinorUnits {
  return amount - returned.amount;
}

/** Null if the line can be refunded. */
export function whyNotRefundable(line: Line): string | null {
  if (line.kind === 'voucher') return 'A voucher is not refunded. Reverse it to give it back.';
  if (line.kind !== 'payment' && line.kind !== 'opening') return 'This line is not a payment.';
  if (line.isReversed) return 'This payment has been reversed.';
  return leftOf(line) > 0
    ? null
    : 'This payment has already been refunded in full, or charged back.';
}

/** Null if the line can be reversed: only what the office entered itself can be its mistake. */
export function whyNotReversible(line: Line): string | null {
  if (line.isReversed) return 'This line has already been reversed.';
  if (line.kind === 'reversal') return 'A reversal cannot be reversed. Record the money again.';
  if (line.isByCard || line.kind === 'chargeback') {
    return 'This money moved through Stripe, so it cannot be reversed. A card payment is refunded.';
  }
  if (line.towards !== 'trip') return 'Money for an extra is refunded, which also frees its seats.';
  return line.returned.amount > 0 ? 'This payment has a refund. Reverse the refund first.' : null;
}
