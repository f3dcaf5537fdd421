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
  t,
  type Booking,
  type Passenger,
  type PaymentRecord,
} from '@gangway/shared/domain';
import type { Fonts } from '../../foundation/pdf/fonts';
import type { Column, Fact } from '../../foundation/pdf/sheet';
import { startTripSheet, TO_BE_CONFIRMED } from './trip-sheet';
import { retellLine } from '../../records/ledger/retell-line';

const paymentColumns = (): Column[] => [
  { heading: t('Paid by'), share: 0.18 },
  { heading: t('Date'), share: 0.18 },
  { heading: t('Description'), share: 0.27 },
  { heading: t('Method'), share: 0.18 },
  { heading: t('Amount'), share: 0.19, alignsRight: true },
];

function paymentRow(line: PaymentRecord): string[] {
  const { payerName, paidOn, description, method, amount, currency } = retellLine(line);
  return [
    payerName ?? '',
    formatDate(paidOn, 'short'),
    description,
    method,
    formatMoney(amount, currency),
  ];
}

function placeFact(passenger: Passenger, index: number): Fact {
  const blank = passenger.isReserved ? t('Reserved') : t('Name to follow');
  return [
    passenger.isLead ? t('Lead Passenger') : t('Guest {number}', { number: index + 1 }),
    fullName(passenger) || blank,
  ];
}

function sums(booking: Booking): Fact[] {
  const { account, isOnHold, isCancelled } = booking;
  const money = (amount: number) => formatMoney(amount, account.currency);
  const confirmed = (amount: number) => (isOnHold ? t(TO_BE_CONFIRMED) : money(amount));
  const travelCredit = vouchersOf(booking).map(({ amount, expires }): Fact => [
    t('Travel Credit'),
    expires
      ? t('{amount} until {date}', { amount: money(amount), date: formatDate(expires) })
      : money(amount),
  ]);
  if (isCancelled) return [[t('Payments Made'), money(account.paid)], ...travelCredit];
  const { priceLines = [] } = booking;
  const lines: Fact[] = [
    [t('Base price'), money(basePrice({ total: account.total, priceLines }))],
    ...priceLines.map(({ label, amount }): Fact => [label, money(amount)]),
  ];
  return [
    ...(priceLines.length > 0 && !isOnHold ? lines : []),
    [t('Total Trip Cost'), confirmed(account.total)],
    [t('Payments Made'), money(account.paid)],
    ...travelCredit,
    !isOnHold && credit(account) > 0
      ? [t('Credit'), money(credit(account))]
      : [t('Amount Remaining'), confirmed(amountRemaining(account))],
  ];
}

function nextStep(booking: Booking): string {
  if (booking.isCancelled) return t('This booking has been cancelled.');
  if (booking.isOnHold) return t('Next payment: To be confirmed');
  const instalment = instalmentDue(booking);
  if (!instalment) return t('Fully Paid. Thank you!');
  const amount = formatMoney(instalment.amount, booking.account.currency);
  return t(INSTALMENT_WORDS[instalment.kind], { amount, date: formatDate(instalment.due) });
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

  const sheet = startTripSheet(fonts, t('Receipt'), booking, now);
  sheet.heading(`${t('Passengers')} (${booking.passengers.length})`);
  sheet.facts(booking.passengers.map(placeFact));
  sheet.heading(t('Payments'));
  if (payments.length > 0) sheet.table(paymentColumns(), payments);
  else sheet.paragraph(t('No payments have been received yet.'));
  sheet.totals(sums(booking), nextStep(booking));
  if (others.length > 0) {
    sheet.heading(t('Extras and transaction fees'));
    sheet.table(paymentColumns(), others);
    sheet.paragraph(t('These are paid on top of the trip, and do not change its balance.'));
  }
  return sheet.finish();
}
