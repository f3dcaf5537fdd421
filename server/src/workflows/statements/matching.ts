import {
  daysBetween,
  formatDate,
  formatMoney,
  sumOf,
  type Currency,
  type MinorUnits,
} from '@gangway/shared/domain';
import anyAscii from 'any-ascii';
import type { BankCredit } from '../../records/statements/tables';
import type { Candidate, Receipt } from './load-candidates';

export type Credit = Pick<
  BankCredit,
  'key' | 'format' | 'date' | 'amount' | 'currency' | 'sender' | 'text'
>;

/** A clerk may note a transfer on the day that the guest says they will send it. */
const DAYS_IN_TRANSIT = 14;
/** One format gives the day of booking, and another the value date. */
export const DAYS_BETWEEN_FORMATS = 4;

function couldBe(credit: Credit, { kind, amount, paidOn, credits }: Receipt): boolean {
  const sameFormat = credits.filter(({ format }) => format === credit.format);
  const daysLater = daysBetween(paidOn, credit.date);
  if (kind === 'opening' && daysLater <= 0) {
    return credit.amount <= amount - sumOf(sameFormat.map((each) => each.amount));
  }
  if (amount !== credit.amount || sameFormat.length > 0) return false;
  return credits.length > 0
    ? Math.abs(daysLater) <= DAYS_BETWEEN_FORMATS
    : daysLater <= DAYS_IN_TRANSIT;
}

/** A line that the booking has already and that could be this very money, the nearest in time first. */
export function twinOf(credit: Credit, { account, receipts }: Candidate): Receipt | undefined {
  if (account.currency !== credit.currency) return undefined;
  const distance = ({ paidOn }: Receipt) => Math.abs(daysBetween(paidOn, credit.date));
  return receipts
    .filter((receipt) => couldBe(credit, receipt))
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function describeTwin(
  { kind, amount, paidOn, credits }: Receipt,
  currency: Currency,
): string {
  const how =
    kind === 'opening'
      ? 'in the opening balance'
      : credits.length > 0
        ? 'from another statement'
        : 'entered by hand';
  return `${formatMoney(amount, currency)} ${how}, ${formatDate(paidOn, 'short')}`;
}

/** What speaks against recording `amount` of a credit on a booking, or null if nothing does. */
export function doubtAbout(credit: Credit, booking: Candidate, amount: MinorUnits): string | null {
  const {
    reference,
    remaining,
    account: { currency },
  } = booking;
  if (booking.isCancelled) return `${reference} is cancelled.`;
  const twin = twinOf({ ...credit, amount, currency }, booking);
  if (twin) return `${reference} may have this money already: ${describeTwin(twin, currency)}.`;
  const byHand = booking.receipts.filter(
    ({ kind, credits, paidOn }) =>
      kind === 'payment' &&
      credits.length === 0 &&
      daysBetween(paidOn, credit.date) <= DAYS_IN_TRANSIT,
  );
  if (sumOf(byHand.map((line) => line.amount)) === amount) {
    return `${reference} may have this money already, entered by hand in ${byHand.length} parts.`;
  }
  if (amount <= remaining) return null;
  return `${reference} has ${remaining > 0 ? `only ${formatMoney(remaining, currency)}` : 'nothing'} left to pay.`;
}

/** As banks write names: in capitals, in any order, and Müller as MUELLER or MULLER. */
export function wordsOf(name: string): string[] {
  return (
    anyAscii(name)
      .toLowerCase()
      .replace(/([aou])e/g, '$1')
      .match(/[a-z]+/g) ?? []
  );
}

/** The passengers whom the sender could be: those with the whole name or, if there are none, the last name. */
export function namesakesOfSender(
  { sender, text }: Credit,
  { places }: Candidate,
): { places: Candidate['places']; isWhole: boolean } {
  const words = new Set(wordsOf(sender || text));
  const has = (name: string | null) => {
    const own = wordsOf(name ?? '');
    return own.length > 0 && own.every((word) => words.has(word));
  };
  const family = places.filter(({ lastName }) => has(lastName));
  const whole = family.filter(({ firstName }) => !firstName || has(firstName));
  return { places: whole.length > 0 ? whole : family, isWhole: whole.length > 0 };
}
