import {
  CHOICE_OUTDATED,
  PLEASE_CONFIRM,
  sumMessage,
  type CreditDecision,
  type CreditStatus,
} from '@gangway/shared/contract';
import { formatDate, formatMoney, sumOf } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { invalidField, notFound, Refusal } from '../../foundation/http/refusal';
import { requireAmount } from '../../foundation/http/require-amount';
import type { StaffCaller } from '../../records/accounts/caller';
import type { Action } from '../../records/activity/actions';
import { recordActivity } from '../../records/activity/record-activity';
import { storedReference } from '../../records/bookings/filters';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { lockBookings } from '../../records/bookings/lock-booking';
import { bookings } from '../../records/bookings/tables';
import { ledgerEntries } from '../../records/ledger/tables';
import { adminsOnly } from '../../records/passengers/hide-passport';
import { addCreditParts, findCreditParts, moveCredit } from '../../records/statements/credits';
import { bankCredits, type BankCredit } from '../../records/statements/tables';
import type { Context } from '../context';
import { writeReversal } from '../ledger/reverse-line';
import { loadCandidates } from './load-candidates';
import { doubtAbout, twinOf } from './matching';
import { recordTransfers, type Transfer } from './record-transfers';

type Decision<Action> = Extract<CreditDecision, { action: Action }>;

interface Step {
  context: Context;
  tx: Database;
  credit: BankCredit;
  actor: string;
  isByClerk: boolean;
}

function decidedMeanwhile(): Refusal {
  return new Refusal(
    409,
    CHOICE_OUTDATED,
    'This transfer has been dealt with meanwhile, perhaps by your own earlier try.',
  );
}

async function move({ context, tx, credit, actor }: Step, status: CreditStatus) {
  if (!(await moveCredit(tx, credit, { status, decidedBy: actor, changedAt: context.now() })))
    throw decidedMeanwhile();
}

function log({ context, tx, credit, actor }: Step, action: Action, bookingId?: number) {
  const detail = `${formatMoney(credit.amount, credit.currency)} of ${formatDate(credit.date, 'short')}`;
  return recordActivity(tx, { at: context.now(), actor, action, bookingId, detail });
}

async function lockAll(tx: Database, ids: number[]) {
  if (ids.length > 1) await waitForOtherImports(tx);
  await lockBookings(tx, isAnyOf(bookings.id, ids));
}

async function assign(step: Step, { parts, askFirst }: Decision<'assign'>) {
  const { context, tx, credit, actor } = step;
  const references = parts.map(({ reference }) => storedReference(reference));
  const ids = (
    await tx
      .select({ id: bookings.id })
      .from(bookings)
      .where(isAnyOf(bookings.reference, references))
  ).map(({ id }) => id);
  await lockAll(tx, ids);
  await move(step, 'recorded');
  const candidates = await loadCandidates(tx, ids);
  const transfers = parts.map(({ amount }, at): Transfer => {
    const booking = candidates.find(({ reference }) => reference === references[at]);
    if (!booking) throw invalidField(`reference-${at}`, 'There is no booking with that reference');
    if (references.indexOf(booking.reference) < at)
      throw invalidField(`reference-${at}`, 'This booking is listed twice');
    const { currency } = booking.account;
    if (amount !== undefined)
      return { credit, booking, amount: requireAmount(amount, currency, `amount-${at}`) };
    if (currency === credit.currency && parts.length === 1)
      return { credit, booking, amount: credit.amount };
    throw invalidField(
      `amount-${at}`,
      `Please enter what ${booking.reference} gets, in ${currency}`,
    );
  });

  const own = transfers
    .filter(({ booking }) => booking.account.currency === credit.currency)
    .map(({ amount }) => amount);
  const problem =
    own.length === transfers.length
      ? sumMessage('parts', own, credit.amount, credit.currency)
      : sumOf(own) >= credit.amount &&
        `The parts in ${credit.currency} leave nothing for the others.`;
  if (problem) throw invalidField('parts', problem);
  const doubts = transfers.flatMap(
    ({ booking, amount }) => doubtAbout(credit, booking, amount) ?? [],
  );
  if (askFirst && doubts.length > 0) throw new Refusal(409, PLEASE_CONFIRM, doubts.join(' '));
  await recordTransfers(context, tx, transfers, actor);
}

/** The money is in the ledger already, so no line is written. */
async function match(step: Step, { lineId }: Decision<'match'>) {
  const { tx, credit } = step;
  const [line] = await tx.select().from(ledgerEntries).where(eq(ledgerEntries.id, lineId));
  if (!line) throw notFound('There is no ledger line with that id.');
  await lockAll(tx, [line.bookingId]);
  await move(step, 'recorded');
  const booking = theRow(await loadCandidates(tx, [line.bookingId]));
  if (
    !twinOf(credit, { ...booking, receipts: booking.receipts.filter(({ id }) => id === lineId) })
  ) {
    throw new Refusal(
      409,
      CHOICE_OUTDATED,
      'That payment cannot be this transfer. It may have been reversed, or matched to another.',
    );
  }
  await addCreditParts(tx, [{ creditId: credit.id, lineId, wasThere: true }]);
  await log(step, 'match-transfer', booking.id);
}

async function undo(step: Step) {
  const { context, tx, credit, actor } = step;
  const parts = await findCreditParts(tx, eq(bankCredits.id, credit.id));
  if (step.isByClerk && parts.some(({ wasThere }) => !wasThere)) {
    throw adminsOnly('Undoing this would reverse a payment, which a clerk cannot do.');
  }
  await lockAll(
    tx,
    parts.map(({ line }) => line.bookingId),
  );
  await move(step, 'waiting');
  for (const { line, wasThere } of parts) {
    if (!wasThere)
      await writeReversal(context, tx, line.bookingId, line.id, { actor, source: null });
  }
  await log(step, 'undo-transfer', parts[0]?.line.bookingId);
}

export function decideCredit(
  context: Context,
  id: number,
  decision: CreditDecision,
  { name: actor, kind }: StaffCaller,
): Promise<void> {
  return context.db.transaction(async (tx) => {
    const [credit] = await tx.select().from(bankCredits).where(eq(bankCredits.id, id));
    if (!credit) throw notFound('There is no transfer with that id.');
    if (credit.status === 'returned') {
      throw new Refusal(
        409,
        'MONEY_RETURNED',
        'This is money that a bank sent back, so it is no guest’s payment.',
      );
    }
    if (
      credit.version !== decision.version ||
      (credit.status === 'waiting') === (decision.action === 'undo')
    ) {
      throw decidedMeanwhile();
    }
    const step = { context, tx, credit, actor, isByClerk: kind !== 'admin' };
    if (decision.action === 'assign') return assign(step, decision);
    if (decision.action === 'match') return match(step, decision);
    if (decision.action === 'undo') return undo(step);
    await move(step, 'ignored');
    await log(step, 'ignore-transfer');
  });
}
