import { t } from '@gangway/shared/domain';
import { defineTemplate, fill, HELLO } from '../../foundation/mail/template';
import type { Payer } from '../../records/payments/find-payer';
import { findRefund } from '../../records/payments/refunds';
import type { Context } from '../context';
import { paymentFacts, sumLines } from '../ledger/payment-facts';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
import { retellLine } from '../../records/ledger/retell-line';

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
  const { to, language, brand, reference, payment, ...facts } = await paymentFacts(context, {
    userId,
    paymentId,
  });

  return writtenIn(language, () => ({
    to,
    brand,
    ...fill(hasFailed ? REFUND_FAILED : REFUND_SENT, { firstName: facts.firstName, reference }),
    facts: [
      [t('Booking reference'), reference],
      [
        t('mail|For'),
        t('mail|{description}, paid on {date}', {
          description: retellLine(payment).description,
          date: facts.paidOn,
        }),
      ],
      ...sumLines(t('Total refund'), { amount, fee, currency: payment.currency }),
    ],
    action: facts.url ? { label: t('Open your booking'), url: facts.url } : undefined,
    smallPrint: hasFailed
      ? t('The money is safe with us. Please reply, so that we can return it another way.')
      : t('The money goes back the way it came. It can take up to 10 working days to show.'),
  }));
}

export const refundNoticeMail = defineMail({
  kind: 'refund-notice',
  templates: [REFUND_SENT, REFUND_FAILED],
  write,
});
