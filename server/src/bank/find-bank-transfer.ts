import type { BankTransfer } from '@gangway/shared/domain';
import { asc } from 'drizzle-orm';
import { hasReference } from '../bookings/find-bookings';
import { toBrand } from '../catalogue/brand';
import { bankAccounts } from '../catalogue/tables';
import type { Database } from '../db/database';
import { notFound } from '../http/refusal';

/** Anyone may ask, so of the booking itself only the reference is read. */
export async function findBankTransfer(db: Database, reference: string): Promise<BankTransfer> {
  const accounts = { bankAccounts: { orderBy: asc(bankAccounts.position) } };
  const booking = await db.query.bookings.findFirst({
    columns: { reference: true },
    where: hasReference(reference),
    with: { departure: { with: { route: { with: { brand: { with: accounts } } } } } },
  });
  if (!booking) throw notFound();
  const { brand } = booking.departure.route;
  return { reference: booking.reference, brand: toBrand(brand), options: brand.bankAccounts };
}
