import { exchangeNote, paths, transferObstacle } from '@gangway/shared/contract';
import {
  PAYMENT_CHOICE_NAMES,
  accountFacts,
  formatMoney,
  paymentChoices,
  type BankOption,
} from '@gangway/shared/domain';
import { hasId } from '../../records/bookings/filters';
import { requireBooking } from '../../records/trips/find-bookings';
import { operatorText } from '../../foundation/operator-html';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { Fact, MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findReader } from '../mail/reader';

const BANK_DETAILS = defineTemplate({
  slug: 'payment-information',
  placeholders: ['firstName', 'reference'],
  subject: 'Bank details for your booking {{reference}}',
  paragraphs: [
    HELLO,
    'Here are the details for your transfer. Please quote the booking reference, so that we can match the money to your trip.',
  ],
});

/** Without an account, the mail leads to the page where the guest picks their country's. */
async function write(
  { db, settings }: Context,
  { userId, bookingId, account }: { userId: number; bookingId: number; account: BankOption | null },
): Promise<MailContent | null> {
  const reader = await findReader(db, userId);
  const booking = await requireBooking(db, reader, hasId(bookingId));
  // The booking may have been paid or put on hold while the mail waited in the queue.
  if (transferObstacle(booking)) return null;
  const { reference, brand } = booking;
  const { currency } = booking.account;

  const pageUrl = settings.publicUrl + paths.bankTransfer(reference);
  const content = {
    to: reader.email,
    brand,
    ...fill(BANK_DETAILS, { firstName: reader.firstName, reference }),
  };
  const whatToPay: Fact[] = [
    ...paymentChoices(booking).map(({ kind, amount }): Fact => [
      PAYMENT_CHOICE_NAMES[kind],
      formatMoney(amount, currency),
    ]),
    ['Booking reference', reference],
  ];
  if (!account) {
    return {
      ...content,
      facts: whatToPay,
      action: { label: 'See the account for your country', url: pageUrl },
    };
  }
  return {
    ...content,
    facts: [
      ...whatToPay,
      ...accountFacts(account).map(({ name, value }): Fact => [name, value]),
      ['Currency', account.currency],
    ],
    action: account.paymentUrl
      ? { label: `Pay with ${account.name}`, url: account.paymentUrl }
      : { label: 'See these details online', url: pageUrl },
    smallPrint: [exchangeNote(account.currency, currency), operatorText(account.noteHtml)]
      .filter(Boolean)
      .join('\n'),
  };
}

export const bankDetailsMail = defineMail({
  kind: 'bank-details',
  templates: [BANK_DETAILS],
  write,
});
