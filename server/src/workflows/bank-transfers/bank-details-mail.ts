import { exchangeNote, paths, transferObstacle } from '@gangway/shared/contract';
import {
  PAYMENT_CHOICE_NAMES,
  accountFacts,
  formatMoney,
  paymentChoices,
  t,
  type BankOption,
  type Booking,
} from '@gangway/shared/domain';
import { operatorText } from '../../foundation/operator-html';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type Fact, type MailContent } from '../mail/layout';
import { findAsReader } from '../mail/find-as-reader';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { translateBankOption } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';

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
function transferDetails(
  booking: Booking,
  account: BankOption | null,
  pageUrl: string,
): Pick<MailContent, 'facts' | 'action' | 'smallPrint'> {
  const { reference } = booking;
  const { currency } = booking.account;
  const whatToPay: Fact[] = [
    ...paymentChoices(booking).map(({ kind, amount }): Fact => [
      PAYMENT_CHOICE_NAMES[kind],
      formatMoney(amount, currency),
    ]),
    [t('Booking reference'), reference],
  ];
  if (!account) {
    return {
      facts: whatToPay,
      action: { label: t('See the account for your country'), url: pageUrl },
    };
  }
  return {
    facts: [
      ...whatToPay,
      ...accountFacts(account).map(({ name, value }): Fact => [name, value]),
      [t('Currency'), account.currency],
    ],
    action: account.paymentUrl
      ? { label: t('Pay with {name}', { name: account.name }), url: account.paymentUrl }
      : { label: t('See these details online'), url: pageUrl },
    smallPrint: [exchangeNote(account.currency, currency), operatorText(account.noteHtml)]
      .filter(Boolean)
      .join('\n'),
  };
}

async function write(
  { db, settings }: Context,
  { userId, bookingId, account }: { userId: number; bookingId: number; account: BankOption | null },
): Promise<MailContent | null> {
  const { reader, language, trip: booking } = await findAsReader(db, userId, bookingId);
  // The booking may have been paid or put on hold while the mail waited in the queue.
  if (transferObstacle(booking)) return null;
  const { reference, brand } = booking;
  const translator = await findTranslator(db, brand.id, language);
  const shown = account && translateBankOption(account, translator);

  return writtenIn(language, () => ({
    to: reader.email,
    brand,
    ...fill(BANK_DETAILS, { firstName: reader.firstName, reference }),
    ...transferDetails(booking, shown, settings.publicUrl + paths.bankTransfer(reference)),
  }));
}

export const bankDetailsMail = defineMail({
  kind: 'bank-details',
  templates: [BANK_DETAILS],
  write,
});
