import type { MinorUnits } from '@gangway/shared/domain';
import type { LedgerEntry } from './tables';

/** What a booking's ledger says has been paid towards the trip. */
export function paidTowardsTrip(entries: readonly Pick<LedgerEntry, 'amount'>[]): MinorUnits {
  return entries.reduce((sum, entry) => sum + entry.amount, 0);
}
