import { messages, passengerFieldToWire } from '@gangway/shared/contract';
import {
  isPossibleBirthDate,
  todayIn,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { GuestSession } from '../auth/caller';
import { hasId, requireBooking } from '../bookings/find-bookings';
import { violates } from '../db/errors';
import { invalidField, notFound } from '../http/refusal';
import { acceptPlace } from '../invitations/accept-place';
import { recordActivity } from '../office/record-activity';
import type { Portal } from '../portal';
import { UNIQUE_EMAIL_PER_BOOKING, passengers } from './tables';
import { takeTurn } from './take-turn';

function refuse(field: PassengerField, message: string): never {
  throw invalidField(passengerFieldToWire(field), message);
}

export async function updatePassenger(
  { db, now }: Portal,
  guest: GuestSession,
  { bookingId, passengerId }: { bookingId: number; passengerId: number },
  changes: Partial<PassengerDetails>,
  order: number | undefined,
): Promise<void> {
  const isThisPlace = eq(passengers.id, passengerId);
  try {
    await db.transaction(async (tx) => {
      // Locked first, so that the place cannot change hands between the check and the write.
      await tx.select({ id: passengers.id }).from(passengers).where(isThisPlace).for('update');
      const booking = await requireBooking(tx, guest, hasId(bookingId));
      if (!booking.passengers.some(({ id, details }) => id === passengerId && details)) {
        throw notFound();
      }
      if (order !== undefined)
        await takeTurn(tx, { sessionId: guest.sessionId, passengerId, order });
      const today = todayIn(booking.brand.timeZone, now());
      if (changes.dateOfBirth && !isPossibleBirthDate(changes.dateOfBirth, today)) {
        refuse('dateOfBirth', messages.invalidBirthDate);
      }

      const fields = Object.keys(changes);
      if (fields.length === 0) return;
      // What a guest enters is private even if they have never opened the booking.
      if (!booking.viewerIsLead) await acceptPlace(tx, guest, booking, now());
      await tx.update(passengers).set(changes).where(isThisPlace);
      if (guest.kind === 'admin-view') {
        await recordActivity(tx, {
          at: now(),
          actor: guest.adminName,
          action: 'correct-passenger',
          bookingId,
          detail: `Passenger ${passengerId}: ${fields.join(', ')}`,
        });
      }
    });
  } catch (error) {
    if (violates(error, UNIQUE_EMAIL_PER_BOOKING)) refuse('email', messages.emailTaken);
    throw error;
  }
}
