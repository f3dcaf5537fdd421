import { formatMoney } from '@gangway/shared/domain';
import { defineTemplate, fill, HELLO } from '../../foundation/mail/template';
import type { Payer } from '../../records/payments/find-payer';
import type { Context } from '../context';
import { ticketOfOrder } from '../documents/ticket-attachment';
import { defineMail } from '../mail/define-mail';
import type { Fact, MailContent } from '../mail/layout';
import { paymentFacts, sumLines } from './payment-facts';

const RECEIPT = {
  placeholders: ['firstName', 'reference', 'amount', 'paidOn', 'remaining', 'balanceDue'],
  subject: 'Payment receipt for booking {{reference}}',
} as const;

const THANKS = 'Thank you. We have received your payment.';
const DEPOSIT_PAID =
  'Your deposit is paid, and your trip is secured.{{#balanceDue}} The rest is due by {{balanceDue}}.{{/balanceDue}}';

export const RECEIPTS = {
  'payment-notification': defineTemplate({
    ...RECEIPT,
    slug: 'payment-notification',
    paragraphs: [HELLO, THANKS],
  }),
  'deposit-received': defineTemplate({
    ...RECEIPT,
    slug: 'deposit-received',
    paragraphs: [HELLO, THANKS, DEPOSIT_PAID],
  }),
  // The portal knows of no discount, so naming one is left to the brand's own wording.
  'deposit-received-offer-discount': defineTemplate({
    ...RECEIPT,
    slug: 'deposit-received-offer-discount',
    paragraphs: [
      HELLO,
      THANKS,
      DEPOSIT_PAID,
      'Thinking of bringing more friends, or of a second trip? Reply to this email to ask whether we have an offer for you.',
    ],
  }),
};

/** Apart, so that a brand's wording for its guests cannot speak of the balance to a stranger. */
const LINK_RECEIPT = defineTemplate({
  slug: 'pay-link-receipt',
  placeholders: ['firstName', 'reference', 'amount', 'paidOn'],
  subject: RECEIPT.subject,
  paragraphs: [HELLO, THANKS],
});

type ReceiptSlug = keyof typeof RECEIPTS;

/** One mail for each payment: the wording is the deposit's when that is what it completed. */
async function write(
  context: Context,
  about: Payer & { paymentId: number; slug?: ReceiptSlug },
): Promise<MailContent> {
  const { to, brand, reference, payment, remaining, ...facts } = await paymentFacts(context, about);
  const slug = about.slug ?? (facts.isDeposit ? 'deposit-received' : 'payment-notification');
  const balance: Fact[] = remaining ? [['Amount remaining', remaining]] : [];
  if (facts.nextInstalment) balance.push(['Next instalment', facts.nextInstalment]);
  const ticket =
    payment.orderId && about.userId
      ? await ticketOfOrder(context, about.userId, payment.orderId)
      : null;

  const values = {
    firstName: facts.firstName,
    paidOn: facts.paidOn,
    reference,
    amount: formatMoney(payment.amount + payment.fee, payment.currency),
  };
  const trip: Fact[] = about.userId ? [] : [['Trip', facts.trip]];
  return {
    to,
    brand,
    ...(about.userId
      ? fill(RECEIPTS[slug], {
          ...values,
          balanceDue: facts.balanceDue,
          remaining: remaining ?? '',
        })
      : fill(LINK_RECEIPT, values)),
    facts: [
      ['Booking reference', reference],
      ...trip,
      ['For', payment.description],
      ...sumLines('Total paid', payment),
      ['Date', facts.paidOn],
      ['Method', payment.method],
      ...balance,
    ],
    action: facts.url ? { label: 'Open your booking', url: facts.url } : undefined,
    smallPrint: `${ticket ? 'Your ticket is attached. ' : ''}Receipt number ${payment.id}. Please keep it for your records.`,
    attachments: ticket ? [ticket] : [],
  };
}

export const paymentReceiptMail = defineMail({
  kind: 'payment-receipt',
  templates: [...Object.values(RECEIPTS), LINK_RECEIPT],
  write,
});
