import { IMPORTED_VOUCHER } from '@gangway/shared/contract';
import { formatMoney } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { hasId, hasReference } from '../../records/trips/find-bookings';
import { lockBooking } from '../../records/bookings/lock-booking';
import { bookings } from '../../records/bookings/tables';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import type { OfficeCall } from './office-call';
import type { Context } from '../context';
import { heldVouchers } from '../../records/ledger/held-vouchers';
import { issuedVouchers } from '../../records/ledger/tables';

/** Takes back a voucher that has not been applied. Doing so again changes nothing. */
export function withdrawVoucher(
  context: Context,
  { reference, actor }: OfficeCall,
  voucherId: number,
): Promise<void> {
  return context.db.transaction(async (tx) => {
    const holder = await lockBooking(tx, hasReference(reference));
    const voucher = (await heldVouchers(tx, holder)).find(({ id }) => id === voucherId);
    const isImported = voucherId === IMPORTED_VOUCHER;
    if (!voucher && !isImported) throw notFound('This booking has no voucher with that id.');
    if (!voucher || voucher.withdrawnAt) return;
    if (voucher.lineId !== null) {
      const cause = 'The voucher has been applied. Reverse it in the ledger first.';
      throw new Refusal(409, 'VOUCHER_UNUSABLE', cause);
    }

    const at = context.now();
    await (isImported
      ? tx.update(bookings).set({ voucherAmount: 0 }).where(hasId(holder.id))
      : tx.update(issuedVouchers).set({ withdrawnAt: at }).where(eq(issuedVouchers.id, voucherId)));
    const detail = formatMoney(voucher.amount, holder.currency);
    await recordActivity(tx, {
      at,
      actor,
      action: 'withdraw-voucher',
      bookingId: holder.id,
      detail,
    });
  });
}
