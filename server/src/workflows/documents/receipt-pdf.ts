import {
  amountRemaining,
  basePrice,
  credit,
  formatDate,
  formatMoney,
  fullName,
  INSTALMENT_WORDS,
  instalmentDue,
  vouchersOf,
  type Booking,
  type Passenger,
  type PaymentRecord,
} from '@gangway/shared/domain';
import type { Fonts } from '../../foundation/pdf/fonts';
import type { Column, Fact } from '../../foundation/pdf/sheet';
import { startTripSheet, TO_BE_CONFIRMED } from './trip-sheet';

const PAYMENT_COLUMNS: Column[] = [
  { heading: 'Paid by', share: 0.19 },
  { heading: 'Date', share: 0.15 },
  { heading: 'Description', share: 0.28 },
  { heading: 'Method', share: 0.19 },
  { heading: 'Amount', share: 0.19, alignsRight: true },
];

function paymentRow(line: PaymentRecord): string[] {
  const { payerName, paidOn, description, method, amount, currency } = line;
  return [
    payerName ?? '',
    formatDate(paidOn, 'short'),
    description,
    method,
    formatMoney(amount, currency),
  ];
}

function placeFact(passenger: Passenger, index: number): Fact {
  const blank = passenger.isReserved ? 'Reserved' : 'Name to follow';
  return [passenger.isLead ? 'Lead Passenger' : `Guest ${index + 1}`, fullName(passenger) || blank];
}

function sums(booking: Booking): Fact[] {
  const { account, isOnHold, isCancelled } = booking;
  const money = (amount: number) => formatMoney(amount, account.currency);
  const confirmed = (amount: number) => (isOnHold ? TO_BE_CONFIRMED : money(amount));
  const travelCredit = vouchersOf(booking).map(({ amount, expires }): Fact => [
    'Travel Credit',
    expires ? `${money(amount)} until ${formatDate(expires)}` : money(amount),
  ]);
  if (isCancelled) return [['Payments Made', money(account.paid)], ...travelCredit];
  const { priceLines = [] } = booking;
  const lines: Fact[] = [
    ['Base price', money(basePrice({ total: account.total, priceLines }))],
    ...priceLines.map(({ label, amount }): Fact => [label, money(amount)]),
  ];
  return [
    ...(priceLines.length > 0 && !isOnHold ? lines : []),
    ['Total Trip Cost', confirmed(account.total)],
    ['Payments Made', money(account.paid)],
    ...travelCredit,
    !isOnHold && credit(account) > 0
      ? ['Credit', money(credit(account))]
      : ['Amount Remaining', confirmed(amountRemaining(account))],
  ];
}

function nextStep(booking: Booking): string {
  if (booking.isCancelled) return 'This booking has been cancelled.';
  if (booking.isOnHold) return `Next payment: ${TO_BE_CONFIRMED}`;
  const instalment = instalmentDue(booking);
  if (!instalment) return 'Fully Paid. Thank you!';
  const amount = formatMoney(instalment.amount, booking.account.currency);
  const [before, between] = INSTALMENT_WORDS[instalment.kind];
  return `${before} ${amount} ${between} ${formatDate(instalment.due)}`;
}

/** Everyone on the booking may read it, so of passengers it holds only the names. */
export function writeReceipt(
  fonts: Fonts,
  booking: Booking,
  history: readonly PaymentRecord[],
  now: Date,
): Promise<Buffer> {
  const payments = history.filter(({ towards }) => towards === 'trip').map(paymentRow);
  const others = history.filter(({ towards }) => towards !== 'trip').map(paymentRow);

  const sheet = startTripSheet(fonts, 'Receipt', booking, now);
  sheet.heading(`Passengers (${booking.passengers.length})`);
  sheet.facts(booking.passengers.map(placeFact));
  sheet.heading('Payments');
  if (payments.length > 0) sheet.table(PAYMENT_COLUMNS, payments);
  else sheet.paragraph('No payments have been received yet.');
  sheet.totals(sums(booking), nextStep(booking));
  if (others.length > 0) {
    sheet.heading('Extras and transaction fees');
    sheet.table(PAYMENT_COLUMNS, others);
    sheet.paragraph('These are paid on top of the trip, and do not change its balance.');
  }
  return sheet.finish();
}
