import { defineTemplate, fill, HELLO } from '../../foundation/mail/template';
import type { Payer } from '../../records/payments/find-payer';
import { findRefund } from '../../records/payments/refunds';
import type { Context } from '../context';
import { paymentFacts, sumLines } from '../ledger/payment-facts';
import { defineMail } from '../mail/define-mail';
import type { MailContent } from '../mail/layout';

const REFUND_SENT = defineTemplate({
  slug: 'refund-sent',
  placeholders: ['firstName', 'reference'],
  subject: 'Your refund for booking {{reference}}',
  paragraphs: [HELLO, 'We have refunded you as follows.'],
});

const REFUND_FAILED = defineTemplate({
  slug: 'refund-failed',
  placeholders: ['firstName', 'reference'],
  subject: 'We could not complete your refund for booking {{reference}}',
  paragraphs: [HELLO, 'Sorry, this refund could not be paid to your card.'],
});

async function write(
  context: Context,
  { userId, refundId, hasFailed }: Payer & { refundId: string; hasFailed: boolean },
): Promise<MailContent> {
  const { paymentId, amount, fee } = await findRefund(context.db, refundId);
  const { to, brand, reference, payment, ...facts } = await paymentFacts(context, {
    userId,
    paymentId,
  });

  return {
    to,
    brand,
    ...fill(hasFailed ? REFUND_FAILED : REFUND_SENT, { firstName: facts.firstName, reference }),
    facts: [
      ['Booking reference', reference],
      ['For', `${payment.description}, paid on ${facts.paidOn}`],
      ...sumLines('Total refund', { amount, fee, currency: payment.currency }),
    ],
    action: facts.url ? { label: 'Open your booking', url: facts.url } : undefined,
    smallPrint: hasFailed
      ? 'The money is safe with us. Please reply, so that we can return it another way.'
      : 'The money goes back the way it came. It can take up to 10 working days to show.',
  };
}

export const refundNoticeMail = defineMail({
  kind: 'refund-notice',
  templates: [REFUND_SENT, REFUND_FAILED],
  write,
});
