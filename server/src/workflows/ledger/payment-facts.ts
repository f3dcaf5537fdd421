import { paths } from '@gangway/shared/contract';
import {
  completesDeposit,
  formatDate,
  formatMoney,
  isGoingAhead,
  type Brand,
} from '@gangway/shared/domain';
import { hasId } from '../../records/bookings/filters';
import { toBrand } from '../../records/catalogue/brand';
import { theRow } from '../../foundation/database/the-row';
import { paidTowardsTrip } from '../../records/ledger/balance';
import { findPayment, type Payment } from '../../records/ledger/payments';
import type { Context } from '../context';
import type { Fact } from '../mail/layout';
import { findReader } from '../mail/reader';

export interface PaymentFacts {
  to: string;
  firstName: string;
  brand: Brand;
  reference: string;
  payment: Payment;
  paidOn: string;
  /** Of the trip, as this payment left it. Null for an extra, and unless the trip is going ahead. */
  remaining: string | null;
  isDeposit: boolean;
  balanceDue: string;
  url: string;
}

/** Not read as a guest, since someone who has left a booking is still owed news of their money. */
export async function paymentFacts(
  { db, settings }: Context,
  { userId, paymentId }: { userId: number; paymentId: number },
): Promise<PaymentFacts> {
  const { email: to, firstName } = await findReader(db, userId);
  const payment = await findPayment(db, paymentId);
  const booking = theRow(
    await db.query.bookings.findMany({
      where: hasId(payment.bookingId),
      with: { departure: { with: { route: { with: { brand: true } } } }, ledger: true },
    }),
  );
  const { reference, departure, ledger, total, deposit, balanceDue, currency } = booking;
  const goesAhead = isGoingAhead({ ...booking, isCancelled: booking.cancelledAt !== null });
  const isExtra = payment.towards === 'extra';
  const paid = paidTowardsTrip(ledger.filter(({ id }) => id <= paymentId));
  const page = !goesAhead ? 'summary' : isExtra ? 'services' : 'payment';
  return {
    to,
    firstName,
    brand: toBrand(departure.route.brand),
    reference,
    payment,
    paidOn: formatDate(payment.paidOn),
    remaining: isExtra || !goesAhead ? null : formatMoney(Math.max(0, total - paid), currency),
    isDeposit: !isExtra && goesAhead && completesDeposit({ total, deposit, paid }, payment.amount),
    balanceDue: !goesAhead || paid >= total ? '' : formatDate(balanceDue),
    url: settings.publicUrl + paths.booking(reference, page),
  };
}

/** A sum in its parts when there is a fee, and in one line when there is none. */
export function sumLines(
  label: string,
  { amount, fee, currency }: Pick<Payment, 'amount' | 'fee' | 'currency'>,
): Fact[] {
  const parts: Fact[] = [
    ['Amount', formatMoney(amount, currency)],
    ['Transaction fee', formatMoney(fee, currency)],
  ];
  return [...(fee > 0 ? parts : []), [label, formatMoney(amount + fee, currency)]];
}
