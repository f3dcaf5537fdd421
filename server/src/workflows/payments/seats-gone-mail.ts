import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { paymentFacts, sumLines } from '../ledger/payment-facts';

const SEATS_GONE = defineTemplate({
  slug: 'extra-seats-gone',
  placeholders: ['firstName', 'reference'],
  subject: 'We are refunding your extra on booking {{reference}}',
  paragraphs: [
    HELLO,
    'Sorry, your payment reached us after your seats had been released, and they have been sold to someone else. We are refunding it in full.',
  ],
});

async function write(
  context: Context,
  about: { userId: number; paymentId: number },
): Promise<MailContent> {
  const { to, brand, reference, payment, firstName, url } = await paymentFacts(context, about);

  return {
    to,
    brand,
    ...fill(SEATS_GONE, { firstName, reference }),
    facts: [
      ['Booking reference', reference],
      ['For', payment.description],
      ...sumLines('Total refund', payment),
    ],
    action: { label: 'See the other extras', url },
    smallPrint: 'The money goes back to your card. It can take up to 10 working days to show.',
  };
}

export const seatsGoneMail = defineMail({
  kind: 'seats-gone',
  templates: [SEATS_GONE],
  write,
});
