import { IMPORTED_VOUCHER } from '@gangway/shared/contract';
import type { Voucher } from '@gangway/shared/domain';
import { asc, eq } from 'drizzle-orm';
import { theRow } from '../../foundation/database/the-row';
import { updateBooking } from '../bookings/save-booking';
import { bookings, type StoredBooking } from '../bookings/tables';
import type { Database } from '../../foundation/database/database';
import { issuedVouchers, type IssuedVoucher } from './tables';

export type HeldVoucher = Voucher & Pick<IssuedVoucher, 'id' | 'reason' | 'lineId' | 'withdrawnAt'>;

/** Every voucher that a booking has had, spent or not: the imported one, then those issued. */
export async function heldVouchers(db: Database, holder: StoredBooking): Promise<HeldVoucher[]> {
  const { voucherAmount: amount, voucherExpires: expires, voucherLineId: lineId } = holder;
  const imported = {
    id: IMPORTED_VOUCHER,
    amount,
    expires,
    lineId,
    reason: null,
    withdrawnAt: null,
  };
  const issued = await db
    .select()
    .from(issuedVouchers)
    .where(eq(issuedVouchers.bookingId, holder.id))
    .orderBy(asc(issuedVouchers.id));
  return amount > 0 || lineId !== null ? [imported, ...issued] : issued;
}

export function isUnspent({ lineId, withdrawnAt }: HeldVoucher): boolean {
  return lineId === null && withdrawnAt === null;
}

/** Call it under the holder's lock. */
export async function markSpent(
  tx: Database,
  holderId: number,
  voucherId: number,
  lineId: number,
): Promise<void> {
  await (voucherId === IMPORTED_VOUCHER
    ? updateBooking(tx, holderId, { voucherLineId: lineId })
    : tx.update(issuedVouchers).set({ lineId }).where(eq(issuedVouchers.id, voucherId)));
}

/** The id of the booking whose voucher this ledger line spent, if it spent one. */
export async function holderOfLine(db: Database, lineId: number): Promise<number | undefined> {
  const [holder] = await db
    .select({ id: issuedVouchers.bookingId })
    .from(issuedVouchers)
    .where(eq(issuedVouchers.lineId, lineId))
    .unionAll(
      db.select({ id: bookings.id }).from(bookings).where(eq(bookings.voucherLineId, lineId)),
    );
  return holder?.id;
}

/** Makes the voucher that a line spent good again. Call it under the holder's lock. */
export async function giveBack(tx: Database, line: { id: number; amount: number }): Promise<void> {
  const holderId = await holderOfLine(tx, line.id);
  if (!holderId) return;
  await tx.update(issuedVouchers).set({ lineId: null }).where(eq(issuedVouchers.lineId, line.id));
  const restored = { voucherLineId: null, voucherAmount: line.amount };
  await updateBooking(tx, holderId, restored, eq(bookings.voucherLineId, line.id));
}

export async function addVoucher(
  tx: Database,
  voucher: typeof issuedVouchers.$inferInsert,
): Promise<IssuedVoucher> {
  return theRow(await tx.insert(issuedVouchers).values(voucher).returning());
}

/** Call it under the holder's lock. */
export async function markWithdrawn(
  tx: Database,
  holderId: number,
  voucherId: number,
  at: Date,
): Promise<void> {
  await (voucherId === IMPORTED_VOUCHER
    ? updateBooking(tx, holderId, { voucherAmount: 0 })
    : tx.update(issuedVouchers).set({ withdrawnAt: at }).where(eq(issuedVouchers.id, voucherId)));
}
