import { formatMoney, phrase, t } from '@gangway/shared/domain';
import { defineTemplate, fill, HELLO, type FilledTemplate } from '../../foundation/mail/template';
import type { Payer } from '../../records/payments/find-payer';
import type { Context } from '../context';
import { ticketOfOrder } from '../documents/ticket-attachment';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type Fact, type MailContent } from '../mail/layout';
import { paymentFacts, sumLines, type PaymentFacts } from './payment-facts';
import { retellLine } from '../../records/ledger/retell-line';

const RECEIPT = {
  placeholders: ['firstName', 'reference', 'amount', 'paidOn', 'remaining', 'balanceDue'],
  subject: phrase('Payment receipt for booking {{reference}}'),
} as const;

const THANKS = phrase('Thank you. We have received your payment.');
const DEPOSIT_PAID = phrase(
  'Your deposit is paid, and your trip is secured.{{#balanceDue}} The rest is due by {{balanceDue}}.{{/balanceDue}}',
);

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

type About = Payer & { paymentId: number; slug?: ReceiptSlug };

/** One mail for each payment: the wording is the deposit's when that is what it completed. */
function wordingOf(about: About, facts: PaymentFacts): FilledTemplate {
  const { firstName, paidOn, reference, payment, balanceDue, remaining } = facts;
  const amount = formatMoney(payment.amount + payment.fee, payment.currency);
  const values = { firstName, paidOn, reference, amount };
  if (!about.userId) return fill(LINK_RECEIPT, values);
  const slug = about.slug ?? (facts.isDeposit ? 'deposit-received' : 'payment-notification');
  return fill(RECEIPTS[slug], { ...values, balanceDue, remaining: remaining ?? '' });
}

function receiptFacts({ userId }: Payer, { payment, ...facts }: PaymentFacts): Fact[] {
  const { description, method } = retellLine(payment);
  const trip: Fact[] = userId ? [] : [[t('Trip'), facts.trip]];
  const balance: Fact[] = facts.remaining ? [[t('Amount remaining'), facts.remaining]] : [];
  if (facts.nextInstalment) balance.push([t('Next instalment'), facts.nextInstalment]);
  return [
    [t('Booking reference'), facts.reference],
    ...trip,
    [t('mail|For'), description],
    ...sumLines(t('Total paid'), payment),
    [t('Date'), facts.paidOn],
    [t('Method'), method],
    ...balance,
  ];
}

async function write(context: Context, about: About): Promise<MailContent> {
  const facts = await paymentFacts(context, about);
  const { to, language, brand, payment, url } = facts;
  const ticket =
    payment.orderId && about.userId
      ? await ticketOfOrder(context, language, about.userId, payment.orderId)
      : null;

  return writtenIn(language, () => ({
    to,
    brand,
    ...wordingOf(about, facts),
    facts: receiptFacts(about, facts),
    action: url ? { label: t('Open your booking'), url } : undefined,
    smallPrint: [
      ticket && t('Your ticket is attached.'),
      t('Receipt number {number}. Please keep it for your records.', { number: payment.id }),
    ]
      .filter(Boolean)
      .join(' '),
    attachments: ticket ? [ticket] : [],
  }));
}

export const paymentReceiptMail = defineMail({
  kind: 'payment-receipt',
  templates: [...Object.values(RECEIPTS), LINK_RECEIPT],
  write,
});
