import type { BookingChanges } from '@gangway/shared/contract';
import type { Database } from '../../foundation/database/database';
import type { StoredBooking } from '../../records/bookings/tables';
import type { Action } from '../../records/activity/actions';

/** One call's changes to a booking, on their way to being saved together. */
export interface Amendment {
  tx: Database;
  /** As it was found, and locked. */
  booking: StoredBooking;
  changes: BookingChanges;
  log: (action: Action, detail?: string) => Promise<void>;
  /** What the clerk may not have meant. Each step adds its own. */
  warnings: string[];
}

/** `Total €900.00 → €950.00`, for each figure that differs. Empty if none does. */
export function differences(figures: [label: string, before: string, after: string][]): string {
  return figures
    .filter(([, before, after]) => before !== after)
    .map(([label, before, after]) => `${label} ${before} → ${after}`)
    .join('; ');
}
