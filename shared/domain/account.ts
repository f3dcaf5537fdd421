import { DEPOSIT_GRACE_DAYS } from './constants';
import type { Currency } from './currencies';
import { hasPassed, plusDays, type PlainDate } from './dates';
import type { MinorUnits } from './money';
import { phrase, phrases } from './words';

/** What a booking costs, when that is due, and how much of it has been received. */
export interface Account {
  currency: Currency;
  total: MinorUnits;
  deposit: MinorUnits;
  paid: MinorUnits;
  depositDue: PlainDate;
  balanceDue: PlainDate;
  /** What follows the deposit, if it is split. The last is due on `balanceDue`. */
  instalments?: DatedAmount[];
}

export interface DatedAmount {
  due: PlainDate;
  amount: MinorUnits;
}

export interface Instalment {
  /** The last of several is the `balance`. */
  kind: 'deposit' | 'instalment' | 'balance';
  amount: MinorUnits;
  due: PlainDate;
}

/** For `t` or `tx`. */
export const INSTALMENT_WORDS: Record<Instalment['kind'], string> = {
  deposit: /* @__PURE__ */ phrase('Deposit amount of {amount} is due by {date}'),
  instalment: /* @__PURE__ */ phrase('Instalment of {amount} is due by {date}'),
  balance: /* @__PURE__ */ phrase('Outstanding balance of {amount} is due on {date}'),
};

export type DepositStatus = 'Paid' | 'Late' | 'Not Paid';
export type BalanceStatus = 'Over Paid' | 'Paid' | 'Late' | 'On time';
export type PaymentStatus = 'full' | 'late' | 'deposit' | 'partial' | 'none';

export const PAYMENT_STATUSES: Record<PaymentStatus, { code: number; label: string }> = {
  full: /* @__PURE__ */ phrases({ code: 0, label: 'Full payment received' }),
  late: /* @__PURE__ */ phrases({ code: 1, label: 'Payment late' }),
  deposit: /* @__PURE__ */ phrases({ code: 2, label: 'Deposit received' }),
  partial: /* @__PURE__ */ phrases({ code: 3, label: 'Partial deposit payment' }),
  none: /* @__PURE__ */ phrases({ code: 4, label: 'No payment' }),
};

export function amountRemaining(account: Account): MinorUnits {
  return Math.max(0, account.total - account.paid);
}

/** What has been paid beyond the total. */
export function credit(account: Account): MinorUnits {
  return Math.max(0, account.paid - account.total);
}

/** A total that is lowered below the deposit takes the deposit with it. */
export function cappedDeposit({ deposit, total }: Pick<Account, 'deposit' | 'total'>): MinorUnits {
  return Math.min(deposit, total);
}

function depositRemaining(account: Account): MinorUnits {
  return Math.max(0, cappedDeposit(account) - account.paid);
}

/** What follows the deposit, each with all that is still to be paid by its day. */
export function balanceSchedule(account: Account): (DatedAmount & { owed: MinorUnits })[] {
  const deposit = cappedDeposit(account);
  const { instalments = [{ due: account.balanceDue, amount: account.total - deposit }] } = account;
  let owed = deposit - account.paid;
  return instalments.map((part) => ({ ...part, owed: Math.max(0, (owed += part.amount)) }));
}

/** The parts of the balance that are not yet met, each with whatever is unpaid before it. */
export function unmetInstalments(account: Account): Instalment[] {
  return balanceSchedule(account)
    .filter(({ owed }) => owed > 0)
    .map(({ due, owed }) => ({
      kind: owed < amountRemaining(account) ? 'instalment' : 'balance',
      amount: owed,
      due,
    }));
}

/** What the guest must pay next, or null once the booking is settled. */
export function nextInstalment(account: Account): Instalment | null {
  const deposit = depositRemaining(account);
  if (deposit > 0) return { kind: 'deposit', amount: deposit, due: account.depositDue };
  return unmetInstalments(account)[0] ?? null;
}

/** Whether the latest payment, already counted in `paid`, met the deposit and left a balance. */
export function completesDeposit(
  { paid, deposit, total }: Pick<Account, 'paid' | 'deposit' | 'total'>,
  amount: MinorUnits,
): boolean {
  return paid - amount < deposit && deposit <= paid && paid < total;
}

export function depositStatus(account: Account, today: PlainDate): DepositStatus {
  if (depositRemaining(account) === 0) return phrase('Paid');
  return hasPassed(account.depositDue, today) ? phrase('Late') : phrase('Not Paid');
}

export function balanceStatus(account: Account, today: PlainDate): BalanceStatus {
  if (account.paid > account.total) return phrase('Over Paid');
  if (account.paid === account.total) return 'Paid';
  return unmetInstalments(account).some(({ due }) => hasPassed(due, today))
    ? 'Late'
    : phrase('On time');
}

export function paymentStatus(account: Account, today: PlainDate): PaymentStatus {
  if (amountRemaining(account) === 0) return 'full';
  const deposit = depositStatus(account, today);
  if (deposit === 'Late' || balanceStatus(account, today) === 'Late') return 'late';
  // A booking with no deposit has met it without anything being received.
  if (account.paid <= 0) return 'none';
  return deposit === 'Paid' ? 'deposit' : 'partial';
}

export function defaultBalanceDue(startDate: PlainDate, payPeriodWeeks: number): PlainDate {
  return plusDays(startDate, -7 * payPeriodWeeks);
}

export function defaultDepositDue(bookedOn: PlainDate, balanceDue: PlainDate): PlainDate {
  const afterGrace = plusDays(bookedOn, DEPOSIT_GRACE_DAYS);
  return afterGrace < balanceDue ? afterGrace : balanceDue;
}
