import { PLACE_CHANGED_HANDS, messages, type Withdrawal } from '@gangway/shared/contract';
import { takesInvitations, phrase } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import { hasId } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { refuseIfCancelled } from '../../records/bookings/refuse-if-cancelled';
import type { Database } from '../../foundation/database/database';
import { Refusal, notFound } from '../../foundation/http/refusal';
import { passengers, type PassengerRow } from '../../records/passengers/tables';

export function placeHasChanged(): Refusal {
  const cause = phrase('This place has changed in the meantime. Please check the guest list.');
  return new Refusal(409, PLACE_CHANGED_HANDS, cause);
}

/** Locks a place that is about to change hands, and refuses if it may not. */
export async function lockPlace(
  tx: Database,
  { bookingId, passengerId, clearDetails, tenure }: Withdrawal,
): Promise<PassengerRow> {
  // The booking too, or two invitations at once could give one person two places.
  refuseIfCancelled(await lockBooking(tx, hasId(bookingId)));
  const [place] = await tx
    .select()
    .from(passengers)
    .where(and(eq(passengers.id, passengerId), eq(passengers.bookingId, bookingId)))
    .for('update');
  if (!place) throw notFound();
  if (!takesInvitations(place)) {
    throw new Refusal(400, 'PLACE_TAKES_NO_INVITATION', messages.placeTakesNoInvitation);
  }
  if (tenure !== undefined && tenure !== place.tenure) throw placeHasChanged();
  // The lead's page may be older than the acceptance, so nothing is cleared without their word.
  if (place.acceptedAt && !clearDetails) {
    throw new Refusal(409, 'PLACE_ACCEPTED', messages.placeAccepted);
  }
  return place;
}
