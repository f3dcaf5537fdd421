import { IMPORTED_VOUCHER } from '@gangway/shared/contract';
import { formatMoney } from '@gangway/shared/domain';
import { hasReference } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import type { OfficeCall } from './office-call';
import type { Context } from '../context';
import { heldVouchers, markWithdrawn } from '../../records/ledger/held-vouchers';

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
    await markWithdrawn(tx, holder.id, voucherId, at);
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
