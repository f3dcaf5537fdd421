import { amountRemaining, nextInstalment } from './account';
import type { Booking } from './booking';
import { splitEqually, type MinorUnits } from './money';
import { minimumCardPayment } from './payment-amount';

export interface PaymentChoice {
  kind: 'deposit' | 'share' | 'everything';
  amount: MinorUnits;
}

/** What remains, less what other guests' cards are paying at this moment. */
export function amountPayable({ account, pendingByOthers }: Booking): MinorUnits {
  return Math.max(0, amountRemaining(account) - pendingByOthers);
}

/** The viewer's equal share of the total, less their own payments. */
export function myShare(booking: Booking): MinorUnits {
  const { account, passengers, paidByViewer } = booking;
  const place = passengers.findIndex((passenger) => passenger.isViewer);
  const share = splitEqually(account.total, passengers.length)[place] ?? 0;
  return Math.min(Math.max(0, share - paidByViewer), amountPayable(booking));
}

/** The amounts that Make Payment offers. A share that is everything is offered once. */
export function paymentChoices(booking: Booking): PaymentChoice[] {
  const { account, pendingByOthers } = booking;
  const everything = amountPayable(booking);
  const next = nextInstalment({ ...account, paid: account.paid + pendingByOthers });
  const parts: PaymentChoice[] = [
    { kind: 'deposit', amount: next?.kind === 'deposit' ? next.amount : 0 },
    { kind: 'share', amount: myShare(booking) },
  ];
  if (everything === 0) return [];
  const least = minimumCardPayment(account.currency);
  return [
    ...parts.filter(({ amount }) => amount >= least && amount < everything),
    { kind: 'everything', amount: everything },
  ];
}
