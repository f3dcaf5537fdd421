import { findRefund } from '../../payments/send-refund';
import type { Portal } from '../../portal';
import type { MailContent } from '../layout';
import { paymentFacts, sumLines } from './payment-facts';
import { greeting } from './reader';

const SENT = {
  subject: 'Your refund for booking',
  news: 'We have refunded you as follows.',
  smallPrint: 'The money goes back the way it came. It can take up to 10 working days to show.',
};

const FAILED = {
  subject: 'We could not complete your refund for booking',
  news: 'Sorry, this refund could not be paid to your card.',
  smallPrint: 'The money is safe with us. Please reply, so that we can return it another way.',
};

export async function refundNotice(
  portal: Portal,
  { userId, refundId, hasFailed }: { userId: number; refundId: string; hasFailed: boolean },
): Promise<MailContent> {
  const { paymentId, amount, fee } = await findRefund(portal.db, refundId);
  const { to, brand, reference, payment, ...facts } = await paymentFacts(portal, {
    userId,
    paymentId,
  });
  const { subject, news, smallPrint } = hasFailed ? FAILED : SENT;

  return {
    to,
    brand,
    subject: `${subject} ${reference}`,
    paragraphs: [greeting(facts.firstName), news],
    facts: [
      ['Booking reference', reference],
      ['For', `${payment.description}, paid on ${facts.paidOn}`],
      ...sumLines('Total refund', { amount, fee, currency: payment.currency }),
    ],
    action: { label: 'Open your booking', url: facts.url },
    smallPrint,
  };
}
