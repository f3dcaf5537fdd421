import { paths } from '@gangway/shared/contract';
import {
  formatDate,
  formatMoney,
  instalmentDue,
  instalmentToChase,
  isOverdue,
  phrase,
  t,
  todayIn,
  unmetInstalments,
  type Instalment,
} from '@gangway/shared/domain';
import { defineTemplate, fill, HELLO } from '../../foundation/mail/template';
import { TRIP_PLACEHOLDERS, tripFacts, tripValues } from '../mail/trip-facts';
import type { Draft, Occasion } from './draft';

const placeholders = [...TRIP_PLACEHOLDERS, 'amount', 'dueDate', 'overdue'] as const;
const IF_PAID = phrase(
  'If you have just sent a bank transfer, thank you: it can take a few days to show.',
);

export const DEPOSIT_REMINDER = defineTemplate({
  slug: 'deposit-reminder',
  placeholders,
  subject:
    'Your deposit for booking {{reference}} {{#overdue}}was due on{{/overdue}}{{^overdue}}is due by{{/overdue}} {{dueDate}}',
  paragraphs: [
    HELLO,
    'To secure your trip, there is {{amount}} of the deposit left to pay. It {{#overdue}}was due on{{/overdue}}{{^overdue}}is due by{{/overdue}} {{dueDate}}.',
    IF_PAID,
  ],
});

export const PAYMENT_REMINDER = defineTemplate({
  slug: 'payment-reminder',
  placeholders,
  subject:
    'The balance of booking {{reference}} {{#overdue}}was due on{{/overdue}}{{^overdue}}is due by{{/overdue}} {{dueDate}}',
  paragraphs: [
    HELLO,
    'There is {{amount}} left to pay for your trip, and it {{#overdue}}was due on{{/overdue}}{{^overdue}}is due by{{/overdue}} {{dueDate}}. You can pay it all at once, or each guest can pay their share.',
    IF_PAID,
  ],
});

export const INSTALMENT_REMINDER = defineTemplate({
  slug: 'instalment-reminder',
  placeholders,
  subject:
    'An instalment for booking {{reference}} {{#overdue}}was due on{{/overdue}}{{^overdue}}is due by{{/overdue}} {{dueDate}}',
  paragraphs: [
    HELLO,
    'There is {{amount}} to pay towards your trip, and it {{#overdue}}was due on{{/overdue}}{{^overdue}}is due by{{/overdue}} {{dueDate}}.',
    IF_PAID,
  ],
});

function draft(template: typeof DEPOSIT_REMINDER, occasion: Occasion, owed: Instalment): Draft {
  const { trip, reader, now } = occasion;
  const amount = formatMoney(owed.amount, trip.account.currency);
  const dueDate = formatDate(owed.due);
  const overdue = isOverdue(owed, trip, now) ? 'overdue' : '';
  return {
    ...fill(template, { ...tripValues(trip, reader), amount, dueDate, overdue }),
    facts: [[t('To pay'), amount], [t('Due date'), dueDate], ...tripFacts(trip)],
    page: { label: t('Make a payment'), path: paths.booking(trip.reference, 'payment') },
  };
}

export function depositReminder(occasion: Occasion): Draft | null {
  const deposit = instalmentDue(occasion.trip);
  return deposit && draft(DEPOSIT_REMINDER, occasion, deposit);
}

/** Asks for all that is owed by the day, an unpaid deposit or earlier instalment included. */
export function paymentReminder(occasion: Occasion): Draft | null {
  const { account, brand } = occasion.trip;
  const owed =
    instalmentToChase(account, todayIn(brand.timeZone, occasion.now)) ??
    unmetInstalments(account)[0];
  return owed
    ? draft(owed.kind === 'balance' ? PAYMENT_REMINDER : INSTALMENT_REMINDER, occasion, owed)
    : null;
}
