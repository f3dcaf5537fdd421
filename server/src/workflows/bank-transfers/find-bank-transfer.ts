import { isGoingAhead, type BankTransfer, type Language } from '@gangway/shared/domain';
import { and, asc, inArray, isNull } from 'drizzle-orm';
import { hasReference } from '../../records/bookings/filters';
import { toBrand } from '../../records/catalogue/brand';
import { bankAccounts } from '../../records/catalogue/tables';
import { translateBankOption } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';
import { paidTowardsTrip } from '../../records/ledger/balance';
import { SUBMITTED, paymentAttempts } from '../../records/payments/tables';

/** Anyone may ask, so a booking that takes no money gives one answer, whatever the reason. */
export async function findBankTransfer(
  db: Database,
  reference: string,
  language: Language,
): Promise<BankTransfer> {
  const accounts = { bankAccounts: { orderBy: asc(bankAccounts.position) } };
  const booking = await db.query.bookings.findFirst({
    columns: { reference: true, total: true, isOnHold: true, cancelledAt: true },
    where: hasReference(reference),
    with: {
      departure: { with: { route: { with: { brand: { with: accounts } } } } },
      ledger: { columns: { amount: true, towards: true } },
      attempts: {
        columns: { amount: true },
        where: and(inArray(paymentAttempts.status, SUBMITTED), isNull(paymentAttempts.orderId)),
      },
    },
  });
  if (!booking) throw notFound();

  const { brand } = booking.departure.route;
  const onCards = booking.attempts.reduce((sum, { amount }) => sum + amount, 0);
  const takesMoney =
    isGoingAhead({ ...booking, isCancelled: booking.cancelledAt !== null }) &&
    paidTowardsTrip(booking.ledger) + onCards < booking.total;
  const transfer = { reference: booking.reference, brand: toBrand(brand) };
  if (!takesMoney) return { ...transfer, options: [], askFirst: brand.email };
  const translator = await findTranslator(db, brand.id, language);
  const options = brand.bankAccounts.map((option) => translateBankOption(option, translator));
  return { ...transfer, options };
}
