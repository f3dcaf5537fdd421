import { retell, t } from '@gangway/shared/domain';
import { defineTemplate, fill, HELLO } from '../../foundation/mail/template';
import type { Payer } from '../../records/payments/find-payer';
import type { Context } from '../context';
import { paymentFacts, sumLines } from '../ledger/payment-facts';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';

const SEATS_GONE = defineTemplate({
  slug: 'extra-seats-gone',
  placeholders: ['firstName', 'reference'],
  subject: 'We are refunding your extra on booking {{reference}}',
  paragraphs: [
    HELLO,
    'Sorry, your payment reached us after your seats had been released, and they have been sold to someone else. We are refunding it in full.',
  ],
});

async function write(context: Context, about: Payer & { paymentId: number }): Promise<MailContent> {
  const { to, language, brand, reference, payment, firstName, url } = await paymentFacts(
    context,
    about,
  );

  return writtenIn(language, () => ({
    to,
    brand,
    ...fill(SEATS_GONE, { firstName, reference }),
    facts: [
      [t('Booking reference'), reference],
      [t('mail|For'), retell(payment.description)],
      ...sumLines(t('Total refund'), payment),
    ],
    action: url ? { label: t('See the other extras'), url } : undefined,
    smallPrint: t('The money goes back to your card. It can take up to 10 working days to show.'),
  }));
}

export const seatsGoneMail = defineMail({
  kind: 'seats-gone',
  templates: [SEATS_GONE],
  write,
});
