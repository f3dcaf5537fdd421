import type { ReversalRequest } from '@gangway/shared/contract';
import { formatMoney, type PaymentRecord } from '@gangway/shared/domain';
import { or } from 'drizzle-orm';
import { bookingDay } from '../../records/bookings/booking-day';
import { hasId, hasReference } from '../../records/bookings/filters';
import { addLine } from '../../records/ledger/add-lines';
import { updateRefund } from '../../records/payments/refunds';
import { lockBooking, lockBookings } from '../../records/bookings/lock-booking';
import { Refusal } from '../../foundation/http/refusal';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { recordActivity } from '../../records/activity/record-activity';
import { findRepeat, sourceOf, type OfficeCall } from './office-call';
import type { Context } from '../context';
import { giveBack, holderOfLine } from '../../records/ledger/held-vouchers';
import { findLines, requireLine, whyNotReversible } from '../../records/payments/lines';

/** Takes back a line that was entered by mistake, with its opposite. No money moves. */
export function reverseLine(
  context: Context,
  call: OfficeCall,
  { lineId, reason }: ReversalRequest,
): Promise<PaymentRecord> {
  return context.db.transaction(async (tx) => {
    const holderId = await holderOfLine(tx, lineId);
    if (holderId) await waitForOtherImports(tx);
    await lockBookings(
      tx,
      or(hasReference(call.reference), holderId ? hasId(holderId) : undefined),
    );
    const { id: bookingId } = await lockBooking(tx, hasReference(call.reference));
    const source = sourceOf(bookingId, call);
    const earlier = await findRepeat(tx, source, { reversesId: lineId });
    if (earlier) return earlier;

    const line = requireLine(await findLines(tx, bookingId), lineId);
    const problem = whyNotReversible(line);
    if (problem) throw new Refusal(409, 'NOT_REVERSIBLE', problem);
    const { amount, currency, payerId, payerName, method } = line;
    const at = context.now();
    const reversal = await addLine(tx, {
      ...{ bookingId, source, currency, payerId, payerName, method },
      kind: 'reversal',
      reversesId: lineId,
      amount: -amount,
      description: `Reversed: ${line.description}`,
      paidOn: await bookingDay(tx, bookingId, at),
      createdAt: at,
    });
    if (line.kind === 'refund' && line.source) {
      const undone = { status: 'failed', failure: 'Recorded by mistake' } as const;
      await updateRefund(tx, line.source, undone);
    }
    if (line.kind === 'voucher') await giveBack(tx, line);

    const what = `${formatMoney(amount, currency)}, ${method}, line ${lineId}`;
    const detail = reason ? `${what}: ${reason}` : what;
    for (const id of new Set([bookingId, holderId ?? bookingId])) {
      await recordActivity(tx, {
        at,
        actor: call.actor,
        action: 'reversal',
        bookingId: id,
        detail,
      });
    }
    return reversal;
  });
}
