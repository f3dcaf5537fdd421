import { paths } from '@gangway/shared/contract';
import { formatMoney } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { toBrand } from '../../records/catalogue/brand';
import { theRow } from '../../foundation/database/the-row';
import { paymentAttempts } from '../../records/payments/tables';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import type { MailContent } from '../mail/layout';
import { HELLO, defineTemplate, fill } from '../../foundation/mail/template';
import { findReader } from '../mail/reader';

const PAYMENT_FAILED = defineTemplate({
  slug: 'payment-failed',
  placeholders: ['firstName', 'reference'],
  subject: 'Your payment for booking {{reference}} did not go through',
  paragraphs: [HELLO, 'Sorry, this card payment did not go through, and nothing was charged.'],
});

async function write(
  { db, settings }: Context,
  { attemptId }: { userId: number; attemptId: string },
): Promise<MailContent> {
  const { booking, ...attempt } = theRow(
    await db.query.paymentAttempts.findMany({
      where: eq(paymentAttempts.id, attemptId),
      with: { booking: { with: { departure: { with: { route: { with: { brand: true } } } } } } },
    }),
  );
  const { email: to, firstName } = await findReader(db, attempt.userId);
  const { reference } = booking;

  return {
    to,
    brand: toBrand(booking.departure.route.brand),
    ...fill(PAYMENT_FAILED, { firstName, reference }),
    facts: [
      ['Booking reference', reference],
      ['For', attempt.description],
      ['Amount', formatMoney(attempt.amount, attempt.currency)],
    ],
    action: {
      label: 'Open your booking',
      url: settings.publicUrl + paths.booking(reference, 'summary'),
    },
    smallPrint: 'If you have paid again since, that payment has a receipt of its own.',
  };
}

export const paymentFailedMail = defineMail({
  kind: 'payment-failed',
  templates: [PAYMENT_FAILED],
  write,
});
