import {
  amountRemaining,
  fullName,
  sumOf,
  type Account,
  type MinorUnits,
  type Share,
} from '@gangway/shared/domain';
import { asc, desc } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { accountOf } from '../../records/bookings/account';
import { bookings } from '../../records/bookings/tables';
import { paidTowardsTrip } from '../../records/ledger/balance';
import { sharesWithPaid } from '../../records/ledger/shares';
import { ledgerEntries, type LedgerEntry } from '../../records/ledger/tables';
import { passengers, type PassengerRow } from '../../records/passengers/tables';
import { SUBMITTED } from '../../records/payments/tables';
import { findCreditParts } from '../../records/statements/credits';
import type { BankCredit } from '../../records/statements/tables';

/** A ledger line that a transfer could be, with the credits that it already stands for. */
export interface Receipt extends Pick<LedgerEntry, 'id' | 'kind' | 'amount' | 'paidOn' | 'method'> {
  credits: Pick<BankCredit, 'key' | 'format' | 'amount'>[];
}

/** A booking that a transfer may be for. */
export interface Candidate {
  id: number;
  reference: string;
  name: string;
  account: Account;
  isCancelled: boolean;
  /** Less what cards are paying at this moment. */
  remaining: MinorUnits;
  shares: Share[];
  /** The lead's comes first. */
  places: Pick<PassengerRow, 'id' | 'firstName' | 'lastName' | 'userId' | 'acceptedAt'>[];
  receipts: Receipt[];
}

/** To act on them, lock the bookings first. */
export async function loadCandidates(db: Database, ids: number[]): Promise<Candidate[]> {
  const rows = await db.query.bookings.findMany({
    columns: { importedCells: false, compensation: false },
    where: isAnyOf(bookings.id, ids),
    with: {
      passengers: {
        columns: { id: true, firstName: true, lastName: true, userId: true, acceptedAt: true },
        orderBy: [desc(passengers.isLead), asc(passengers.id)],
      },
      ledger: true,
      attempts: { columns: { amount: true, status: true, orderId: true, intentId: true } },
    },
  });
  const parts = await findCreditParts(db, isAnyOf(ledgerEntries.bookingId, ids));
  const creditsOf = new Map<number, BankCredit[]>();
  for (const { line, credit } of parts)
    creditsOf.set(line.id, [...(creditsOf.get(line.id) ?? []), credit]);

  return rows.map((row) => {
    const { ledger, attempts, passengers: places } = row;
    const account = accountOf(row, paidTowardsTrip(ledger));
    const onCards = attempts.filter(
      ({ status, orderId }) => SUBMITTED.includes(status) && orderId === null,
    );
    const reversed = new Set(ledger.map(({ reversesId }) => reversesId));
    const intents = new Set(attempts.flatMap(({ intentId }) => intentId ?? []));
    return {
      ...{ id: row.id, reference: row.reference, account, places },
      name: fullName(row),
      isCancelled: row.cancelledAt !== null,
      remaining: Math.max(0, amountRemaining(account) - sumOf(onCards.map(({ amount }) => amount))),
      shares: sharesWithPaid(row, places, ledger),
      receipts: ledger
        .filter(
          ({ kind, towards }) => (kind === 'payment' || kind === 'opening') && towards === 'trip',
        )
        .filter(({ id, source }) => !reversed.has(id) && !intents.has(source ?? ''))
        .map((line) => ({ ...line, credits: creditsOf.get(line.id) ?? [] })),
    };
  });
}
