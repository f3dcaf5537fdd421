import { BLANK_DETAILS } from '@gangway/shared/domain';
import type { Database } from '../../foundation/database/database';
import { unlinkSeats } from '../../records/extras/seat-holders';
import { forgetGuardian, updatePlace } from '../../records/passengers/save-place';
import type { PassengerRow } from '../../records/passengers/tables';

/**
 * Leaves nothing of its last holder in a locked place, and nothing that points to them through it.
 * Their seats keep their name. Payments count for the place, and so are not touched.
 */
export async function clearPlace(tx: Database, place: PassengerRow): Promise<PassengerRow> {
  await forgetGuardian(tx, place.id);
  await unlinkSeats(tx, place);
  return updatePlace(tx, place.id, {
    ...BLANK_DETAILS,
    acceptances: [],
    formerName: null,
    lastWholeName: null,
    tenure: place.tenure + 1,
  });
}
