import { paths } from '@gangway/shared/contract';
import { formatMoney, retell, t } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { theRow } from '../../foundation/database/the-row';
import { defineTemplate, fill, HELLO } from '../../foundation/mail/template';
import { toBrand } from '../../records/catalogue/brand';
import type { Payer } from '../../records/payments/find-payer';
import { paymentAttempts } from '../../records/payments/tables';
import type { Context } from '../context';
import { cardholderOf } from '../ledger/payment-facts';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
import { findLanguage } from '../mail/reader-language';
import { translateOrder } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';

const PAYMENT_FAILED = defineTemplate({
  slug: 'payment-failed',
  placeholders: ['firstName', 'reference'],
  subject: 'Your payment for booking {{reference}} did not go through',
  paragraphs: [HELLO, 'Sorry, this card payment did not go through, and nothing was charged.'],
});

async function write(
  { db, settings }: Context,
  { attemptId }: Payer & { attemptId: string },
): Promise<MailContent> {
  const { booking, ...attempt } = theRow(
    await db.query.paymentAttempts.findMany({
      where: eq(paymentAttempts.id, attemptId),
      with: { booking: { with: { departure: { with: { route: { with: { brand: true } } } } } } },
    }),
  );
  const { email: to, firstName } = await cardholderOf(db, attempt);
  const { reference } = booking;
  const language = await findLanguage(db, {
    userId: attempt.userId,
    bookingId: attempt.userId ? booking.id : undefined,
    askedIn: attempt.language,
  });
  const translator = await findTranslator(db, booking.departure.route.brandId, language);

  return writtenIn(language, () => ({
    to,
    brand: toBrand(booking.departure.route.brand),
    ...fill(PAYMENT_FAILED, { firstName, reference }),
    facts: [
      [t('Booking reference'), reference],
      [t('mail|For'), retell(translateOrder(attempt, translator).description)],
      [t('Amount'), formatMoney(attempt.amount, attempt.currency)],
    ],
    action: attempt.userId
      ? {
          label: t('Open your booking'),
          url: settings.publicUrl + paths.booking(reference, 'summary'),
        }
      : undefined,
    smallPrint: t('If you have paid again since, that payment has a receipt of its own.'),
  }));
}

export const paymentFailedMail = defineMail({
  kind: 'payment-failed',
  templates: [PAYMENT_FAILED],
  write,
});
