import { KEY_REUSED } from '@gangway/shared/contract';
import { phrase } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { Refusal } from '../../foundation/http/refusal';
import { ledgerEntries, type LedgerEntry } from '../../records/ledger/tables';

/** An admin's call about one booking's money. */
export interface OfficeCall {
  reference: string;
  actor: string;
  idempotencyKey: string | undefined;
}

export function keyReused(): Refusal {
  const cause = phrase('This Idempotency-Key was already used with other details.');
  return new Refusal(409, KEY_REUSED, cause);
}

/** The `source` of the ledger line that a call writes. */
export function sourceOf(bookingId: number, { idempotencyKey }: OfficeCall): string | null {
  return idempotencyKey ? `office:${bookingId}:${idempotencyKey}` : null;
}

/** The line that the same call wrote before, if it did. Ask under the booking's lock. */
export async function findRepeat(
  tx: Database,
  source: string | null,
  details: Partial<LedgerEntry>,
): Promise<LedgerEntry | undefined> {
  if (!source) return undefined;
  const earlier = await tx.query.ledgerEntries.findFirst({
    where: eq(ledgerEntries.source, source),
  });
  const names = Object.keys(details) as (keyof LedgerEntry)[];
  if (earlier && names.some((name) => earlier[name] !== details[name])) throw keyReused();
  return earlier;
}
