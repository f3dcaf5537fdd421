import type { ReversalRequest } from '@gangway/shared/contract';
import { formatMoney, type PaymentRecord } from '@gangway/shared/domain';
import { eq, or } from 'drizzle-orm';
import { bookingDay } from '../bookings/booking-day';
import { hasReference } from '../bookings/find-bookings';
import { lockBooking, lockBookings } from '../bookings/lock-booking';
import { bookings } from '../bookings/tables';
import { theRow } from '../db/the-row';
import { Refusal } from '../http/refusal';
import { waitForOtherImports } from '../imports/import-lock';
import { recordActivity } from '../office/record-activity';
import { findRepeat, sourceOf, type OfficeCall } from '../payments/office-call';
import { refunds } from '../payments/tables';
import type { Portal } from '../portal';
import { findLines, requireLine, whyNotReversible } from './lines';
import { ledgerEntries } from './tables';

/** Takes back a line that was entered by mistake, with its opposite. No money moves. */
export function reverseLine(
  portal: Portal,
  call: OfficeCall,
  { lineId, reason }: ReversalRequest,
): Promise<PaymentRecord> {
  const holdsItsVoucher = eq(bookings.voucherLineId, lineId);
  return portal.db.transaction(async (tx) => {
    if (await tx.$count(bookings, holdsItsVoucher)) await waitForOtherImports(tx);
    await lockBookings(tx, or(hasReference(call.reference), holdsItsVoucher));
    const { id: bookingId } = await lockBooking(tx, hasReference(call.reference));
    const source = sourceOf(bookingId, call);
    const earlier = await findRepeat(tx, source, { reversesId: lineId });
    if (earlier) return earlier;

    const line = requireLine(await findLines(tx, bookingId), lineId);
    const problem = whyNotReversible(line);
    if (problem) throw new Refusal(409, 'NOT_REVERSIBLE', problem);
    const { amount, currency, payerId, payerName, method } = line;
    const at = portal.now();
    const reversal = theRow(
      await tx
        .insert(ledgerEntries)
        .values({
          ...{ bookingId, source, currency, payerId, payerName, method },
          kind: 'reversal',
          reversesId: lineId,
          amount: -amount,
          description: `Reversed: ${line.description}`,
          paidOn: await bookingDay(tx, bookingId, at),
          createdAt: at,
        })
        .returning(),
    );
    if (line.kind === 'refund' && line.source) {
      const undone = { status: 'failed', failure: 'Recorded by mistake' } as const;
      await tx.update(refunds).set(undone).where(eq(refunds.id, line.source));
    }
    const holders =
      line.kind === 'voucher'
        ? await tx
            .update(bookings)
            .set({ voucherLineId: null, voucherAmount: amount })
            .where(holdsItsVoucher)
            .returning()
        : [];

    const what = `${formatMoney(amount, currency)}, ${method}, line ${lineId}`;
    const detail = reason ? `${what}: ${reason}` : what;
    for (const id of new Set([bookingId, ...holders.map((holder) => holder.id)])) {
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
