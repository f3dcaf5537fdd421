import { paths } from '@gangway/shared/contract';
import {
  completesDeposit,
  formatDate,
  formatMoney,
  inLanguage,
  isGoingAhead,
  nextInstalment,
  t,
  type Brand,
  type Language,
} from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { notFound } from '../../foundation/http/refusal';
import { accountOf } from '../../records/bookings/account';
import { hasId } from '../../records/bookings/filters';
import { toBrand } from '../../records/catalogue/brand';
import { paidTowardsTrip } from '../../records/ledger/balance';
import { findPayment, type Payment } from '../../records/ledger/payments';
import { attemptOfIntent } from '../../records/payments/attempts';
import type { Payer } from '../../records/payments/find-payer';
import type { Attempt } from '../../records/payments/tables';
import type { Context } from '../context';
import type { Fact } from '../mail/layout';
import { findReader } from '../mail/reader';
import { findLanguage } from '../mail/reader-language';
import { translateOrder } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';

export interface PaymentFacts {
  to: string;
  language: Language;
  firstName: string;
  brand: Brand;
  reference: string;
  payment: Payment;
  paidOn: string;
  /** Of the trip, as this payment left it. Null for an extra, and unless the trip is going ahead. */
  remaining: string | null;
  isDeposit: boolean;
  /** Empty unless all the rest is due on one day. */
  balanceDue: string;
  nextInstalment: string | null;
  /** Null for someone who is not on the booking. */
  url: string | null;
  trip: string;
}

export async function cardholderOf(
  db: Database,
  attempt: Attempt | undefined,
): Promise<{ email: string; firstName: string }> {
  if (attempt?.userId) return findReader(db, attempt.userId);
  if (!attempt?.payerEmail) throw notFound();
  return { email: attempt.payerEmail, firstName: attempt.payerName };
}

/** Not read as a guest, since someone who has left a booking is still owed news of their money. */
export async function paymentFacts(
  { db, settings }: Context,
  { userId, paymentId }: Payer & { paymentId: number },
): Promise<PaymentFacts> {
  const payment = await findPayment(db, paymentId);
  const attempt = userId ? undefined : await attemptOfIntent(db, payment.source);
  const { email: to, firstName } = await (userId
    ? findReader(db, userId)
    : cardholderOf(db, attempt));
  const language = await findLanguage(db, {
    userId,
    // A link's payer is not the booking's guest, and reads what their page showed.
    bookingId: userId ? payment.bookingId : undefined,
    askedIn: attempt?.language,
  });
  const booking = theRow(
    await db.query.bookings.findMany({
      where: hasId(payment.bookingId),
      with: { departure: { with: { route: { with: { brand: true } } } }, ledger: true },
    }),
  );
  const { reference, departure, ledger, total, deposit, balanceDue, currency } = booking;
  // Whoever paid by a link is told nothing of the balance.
  const goesAhead =
    userId !== null && isGoingAhead({ ...booking, isCancelled: booking.cancelledAt !== null });
  const isExtra = payment.towards === 'extra';
  const paid = paidTowardsTrip(ledger.filter(({ id }) => id <= paymentId));
  const next = nextInstalment(accountOf(booking, paid));
  const isSplit = goesAhead && next?.kind === 'instalment';
  const page = !goesAhead ? 'summary' : isExtra ? 'services' : 'payment';
  const translator = await findTranslator(db, departure.route.brandId, language);
  return inLanguage(language, () => ({
    to,
    language,
    firstName,
    brand: toBrand(departure.route.brand),
    reference,
    payment: translateOrder(payment, translator),
    paidOn: formatDate(payment.paidOn),
    remaining: isExtra || !goesAhead ? null : formatMoney(Math.max(0, total - paid), currency),
    isDeposit: !isExtra && goesAhead && completesDeposit({ total, deposit, paid }, payment.amount),
    balanceDue: !goesAhead || paid >= total || isSplit ? '' : formatDate(balanceDue),
    nextInstalment:
      isSplit && !isExtra
        ? t('mail|{amount} by {date}', {
            amount: formatMoney(next.amount, currency),
            date: formatDate(next.due),
          })
        : null,
    url: userId ? settings.publicUrl + paths.booking(reference, page) : null,
    trip: `${translator.say(departure.route.name)}, ${formatDate(departure.startDate)}`,
  }));
}

/** A sum in its parts when there is a fee, and in one line when there is none. */
export function sumLines(
  label: string,
  { amount, fee, currency }: Pick<Payment, 'amount' | 'fee' | 'currency'>,
): Fact[] {
  const parts: Fact[] = [
    [t('Amount'), formatMoney(amount, currency)],
    [t('Transaction fee'), formatMoney(fee, currency)],
  ];
  return [...(fee > 0 ? parts : []), [label, formatMoney(amount + fee, currency)]];
}
