import { DEPOSIT_GRACE_DAYS } from './constants';
import { hasPassed, plusDays, type PlainDate } from './dates';
import type { Currency, MinorUnits } from './money';

/** What a booking costs, when that is due, and how much of it has been received. */
export interface Account {
  currency: Currency;
  total: MinorUnits;
  deposit: MinorUnits;
  paid: MinorUnits;
  depositDue: PlainDate;
  balanceDue: PlainDate;
}

export interface Instalment {
  kind: 'deposit' | 'balance';
  amount: MinorUnits;
  due: PlainDate;
}

export type DepositStatus = 'Paid' | 'Late' | 'Not Paid';
export type BalanceStatus = 'Over Paid' | 'Paid' | 'Late' | 'On time';
export type PaymentStatus = 'full' | 'late' | 'deposit' | 'partial' | 'none';

export const PAYMENT_STATUSES: Record<PaymentStatus, { code: number; label: string }> = {
  full: { code: 0, label: 'Full payment received' },
  late: { code: 1, label: 'Payment late' },
  deposit: { code: 2, label: 'Deposit received' },
  partial: { code: 3, label: 'Partial deposit payment' },
  none: { code: 4, label: 'No payment' },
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

/** What the guest must pay next, or null once the booking is settled. */
export function nextInstalment(account: Account): Instalment | null {
  const deposit = depositRemaining(account);
  if (deposit > 0) return { kind: 'deposit', amount: deposit, due: account.depositDue };
  const balance = amountRemaining(account);
  return balance > 0 ? { kind: 'balance', amount: balance, due: account.balanceDue } : null;
}

/** Whether the latest payment, already counted in `paid`, met the deposit and left a balance. */
export function completesDeposit(
  { paid, deposit, total }: Pick<Account, 'paid' | 'deposit' | 'total'>,
  amount: MinorUnits,
): boolean {
  return paid - amount < deposit && deposit <= paid && paid < total;
}

export function depositStatus(account: Account, today: PlainDate): DepositStatus {
  if (depositRemaining(account) === 0) return 'Paid';
  return hasPassed(account.depositDue, today) ? 'Late' : 'Not Paid';
}

export function balanceStatus(account: Account, today: PlainDate): BalanceStatus {
  if (account.paid > account.total) return 'Over Paid';
  if (account.paid === account.total) return 'Paid';
  return hasPassed(account.balanceDue, today) ? 'Late' : 'On time';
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
