import type { Portal } from '../../portal';
import type { MailContent } from '../layout';
import { paymentFacts, sumLines } from './payment-facts';
import { greeting } from './reader';

export async function paymentReceipt(
  portal: Portal,
  letter: { userId: number; paymentId: number },
): Promise<MailContent> {
  const { to, brand, reference, payment, remaining, ...facts } = await paymentFacts(portal, letter);
  const balance: MailContent['facts'] = remaining ? [['Amount remaining', remaining]] : [];

  return {
    to,
    brand,
    subject: `Payment receipt for booking ${reference}`,
    paragraphs: [greeting(facts.firstName), 'Thank you. We have received your payment.'],
    facts: [
      ['Booking reference', reference],
      ['For', payment.description],
      ...sumLines('Total paid', payment),
      ['Date', facts.paidOn],
      ['Method', payment.method],
      ...balance,
    ],
    action: { label: 'Open your booking', url: facts.url },
    smallPrint: `Receipt number ${payment.id}. Please keep it for your records.`,
  };
}
