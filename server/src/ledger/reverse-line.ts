import type { ReversalRequest } from '@gangway/shared/contract';
import { formatMoney, type PaymentRecord } from '@gangway/shared/domain';
import { eq, or } from 'drizzle-orm';
import { bookingDay } from '../bookings/booking-day';
import { hasId, hasReference } from '../bookings/find-bookings';
import { lockBooking, lockBookings } from '../bookings/lock-booking';
import { theRow } from '../db/the-row';
import { Refusal } from '../http/refusal';
import { waitForOtherImports } from '../imports/import-lock';
import { recordActivity } from '../office/record-activity';
import { findRepeat, sourceOf, type OfficeCall } from '../payments/office-call';
import { refunds } from '../payments/tables';
import type { Portal } from '../portal';
import { giveBack, holderOfLine } from './held-vouchers';
import { findLines, requireLine, whyNotReversible } from './lines';
import { ledgerEntries } from './tables';

/** Takes back a line that was entered by mistake, with its opposite. No money moves. */
export function reverseLine(
  portal: Portal,
  call: OfficeCall,
  { lineId, reason }: ReversalRequest,
): Promise<PaymentRecord> {
  return portal.db.transaction(async (tx) => {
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
