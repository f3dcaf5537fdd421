import type { MinorUnits } from '@gangway/shared/domain';
import type { LedgerEntry } from './tables';

/** What has been paid towards the trip. Card fees and extras are no part of it. */
export function paidTowardsTrip(
  entries: readonly Pick<LedgerEntry, 'amount' | 'towards'>[],
): MinorUnits {
  return entries.reduce((sum, { amount, towards }) => sum + (towards === 'trip' ? amount : 0), 0);
}
