import type { ReversalRequest } from '@gangway/shared/contract';
import { formatMoney, type PaymentRecord } from '@gangway/shared/domain';
import { eq, or } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { Refusal } from '../../foundation/http/refusal';
import { recordActivity } from '../../records/activity/record-activity';
import { bookingDay } from '../../records/bookings/booking-day';
import { hasId, hasReference } from '../../records/bookings/filters';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { lockBooking, lockBookings } from '../../records/bookings/lock-booking';
import { addLine } from '../../records/ledger/add-lines';
import { giveBack, holderOfLine } from '../../records/ledger/held-vouchers';
import { ledgerEntries } from '../../records/ledger/tables';
import { findLines, requireLine, whyNotReversible } from '../../records/payments/lines';
import { updateRefund } from '../../records/payments/refunds';
import { findCreditParts, moveCredit } from '../../records/statements/credits';
import { bankCredits } from '../../records/statements/tables';
import type { Context } from '../context';
import { findRepeat, sourceOf, type OfficeCall } from './office-call';
import { UNDOING } from '../../records/ledger/retell-line';

/** Lock the booking first, and for a voucher's line its holder too. */
export async function writeReversal(
  context: Context,
  tx: Database,
  bookingId: number,
  lineId: number,
  {
    actor,
    source,
    reason,
    holderId,
  }: { actor: string; source: string | null; reason?: string | null; holderId?: number },
): Promise<PaymentRecord> {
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
    description: `${UNDOING.reversal}: ${line.description}`,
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
      actor: actor,
      action: 'reversal',
      bookingId: id,
      detail,
    });
  }
  return reversal;
}

/** The bank still had that money, so a transfer that the line stood for goes back for review. */
async function reopenCredits({ now }: Context, tx: Database, lineId: number, actor: string) {
  for (const { credit } of await findCreditParts(tx, eq(ledgerEntries.id, lineId))) {
    if ((await findCreditParts(tx, eq(bankCredits.id, credit.id))).length > 1) {
      const cause =
        'This is one part of a transfer that was split. Undo the whole transfer, under Money.';
      throw new Refusal(409, 'NOT_REVERSIBLE', cause);
    }
    await moveCredit(tx, credit, { status: 'waiting', decidedBy: actor, changedAt: now() });
  }
}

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

    await reopenCredits(context, tx, lineId, call.actor);
    return writeReversal(context, tx, bookingId, lineId, {
      actor: call.actor,
      source,
      reason,
      holderId,
    });
  });
}
