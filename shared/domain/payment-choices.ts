import { amountRemaining, nextInstalment } from './account';
import type { Booking } from './booking';
import { splitEqually, type MinorUnits } from './money';
import { minimumCardPayment } from './payment-amount';
import { phrases } from './words';

export const PAYMENT_CHOICES = ['deposit', 'instalment', 'share', 'everything'] as const;

export interface PaymentChoice {
  kind: (typeof PAYMENT_CHOICES)[number];
  amount: MinorUnits;
}

export const PAYMENT_CHOICE_NAMES: Record<PaymentChoice['kind'], string> = /* @__PURE__ */ phrases({
  deposit: 'Deposit',
  instalment: 'Next instalment',
  share: 'My share',
  everything: 'Everything',
});

/** What remains, less what other guests' cards are paying at this moment. */
export function amountPayable({
  account,
  pendingByOthers,
}: Pick<Booking, 'account' | 'pendingByOthers'>): MinorUnits {
  return Math.max(0, amountRemaining(account) - pendingByOthers);
}

/** The viewer's share of the total, less what has been paid of it. */
export function myShare(booking: Booking): MinorUnits {
  const { account, passengers, paidByViewer } = booking;
  const place = passengers.findIndex((passenger) => passenger.isViewer);
  const share =
    booking.shares?.[place]?.amount ?? splitEqually(account.total, passengers.length)[place] ?? 0;
  return Math.min(Math.max(0, share - paidByViewer), amountPayable(booking));
}

/** What a choice comes to now, leaving out what other guests' cards are paying. */
export function amountOfChoice(kind: PaymentChoice['kind'], booking: Booking): MinorUnits {
  if (kind === 'everything') return amountPayable(booking);
  if (kind === 'share') return myShare(booking);
  const { account, pendingByOthers } = booking;
  const next = nextInstalment({ ...account, paid: account.paid + pendingByOthers });
  return next?.kind === kind ? next.amount : 0;
}

/** The amounts that Make Payment offers. A share that is everything is offered once. */
export function paymentChoices(booking: Booking): PaymentChoice[] {
  const everything = amountPayable(booking);
  if (everything === 0) return [];
  const least = minimumCardPayment(booking.account.currency);
  return PAYMENT_CHOICES.map((kind) => ({ kind, amount: amountOfChoice(kind, booking) })).filter(
    ({ kind, amount }) => kind === 'everything' || (amount >= least && amount < everything),
  );
}
