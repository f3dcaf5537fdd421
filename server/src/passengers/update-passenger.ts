import { passengerFieldToWire } from '@gangway/shared/contract';
import { todayIn, type PassengerDetails } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { GuestSession } from '../auth/caller';
import { hasId, requireBooking } from '../bookings/find-bookings';
import { refuseIfCancelled } from '../bookings/refuse-if-cancelled';
import { notFound } from '../http/refusal';
import { acceptPlace } from '../invitations/accept-place';
import type { Portal } from '../portal';
import { saveDetails } from './save-details';
import { passengers } from './tables';
import { takeTurn } from './take-turn';

export function updatePassenger(
  { db, now }: Portal,
  guest: GuestSession,
  { bookingId, passengerId }: { bookingId: number; passengerId: number },
  changes: Partial<PassengerDetails>,
  order: number | undefined,
): Promise<void> {
  const isThisPlace = eq(passengers.id, passengerId);
  return db.transaction(async (tx) => {
    // Locked first, so that the place cannot change hands between the check and the write.
    await tx.select({ id: passengers.id }).from(passengers).where(isThisPlace).for('update');
    const booking = await requireBooking(tx, guest, hasId(bookingId));
    if (!booking.passengers.some(({ id, details }) => id === passengerId && details)) {
      throw notFound();
    }
    refuseIfCancelled(booking);
    if (order !== undefined) await takeTurn(tx, { sessionId: guest.sessionId, passengerId, order });
    if (Object.keys(changes).length === 0) return;

    // What a guest enters is private even if they have never opened the booking.
    if (!booking.viewerIsLead) await acceptPlace(tx, guest, booking, now());
    await saveDetails(tx, passengerId, changes, {
      today: todayIn(booking.brand.timeZone, now()),
      nameOf: passengerFieldToWire,
      correction: guest.kind === 'admin-view' ? { actor: guest.adminName, at: now() } : undefined,
    });
  });
}
