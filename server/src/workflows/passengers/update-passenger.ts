import { todayIn } from '@gangway/shared/domain';
import { and, eq, sql } from 'drizzle-orm';
import { oncePerHandle } from '../../foundation/database/once-per-handle';
import { notFound } from '../../foundation/http/refusal';
import { isClerksView, type GuestSession } from '../../records/accounts/caller';
import { claimSaveOrder } from '../../records/accounts/save-order';
import { hasId } from '../../records/bookings/filters';
import { lockBookings } from '../../records/bookings/lock-booking';
import { refuseIfCancelled } from '../../records/bookings/refuse-if-cancelled';
import { acceptPlace } from '../../records/passengers/accept-place';
import { passengers } from '../../records/passengers/tables';
import { requireBookingById } from '../../records/trips/find-bookings';
import type { Context } from '../context';
import { saveDetails, type Edit } from './save-details';
import { GUEST_VOCABULARY } from './vocabulary';

const lockPlace = oncePerHandle((db) =>
  db
    .select()
    .from(passengers)
    .where(
      and(
        eq(passengers.id, sql.placeholder('passengerId')),
        eq(passengers.bookingId, sql.placeholder('bookingId')),
      ),
    )
    .for('update')
    .prepare('lock a place'),
);

export function updatePassenger(
  { db, now }: Context,
  guest: GuestSession,
  { bookingId, passengerId }: { bookingId: number; passengerId: number },
  edit: Edit,
  order: number | undefined,
): Promise<void> {
  return db.transaction(async (tx) => {
    // Locked first, so that no place can change hands between the checks and the write.
    await lockBookings(tx, hasId(bookingId));
    const [place] = await lockPlace(tx).execute({ passengerId, bookingId });
    const booking = await requireBookingById(tx, guest, bookingId);
    if (!place || !booking.passengers.some(({ id, details }) => id === passengerId && details)) {
      throw notFound();
    }
    refuseIfCancelled(booking);

    // What a guest enters is private even if they have never opened the booking.
    const isEntering = Object.keys(edit.changes).length > 0;
    if (isEntering && !booking.viewerIsLead) await acceptPlace(tx, guest, booking, now());
    await saveDetails(tx, place, edit, {
      today: todayIn(booking.brand.timeZone, now()),
      vocabulary: GUEST_VOCABULARY,
      isByClerk: isClerksView(guest),
      correction: guest.kind === 'admin-view' ? { actor: guest.adminName, at: now() } : undefined,
    });
    // Last, because a change of password locks the account and then its sessions.
    if (order !== undefined)
      await claimSaveOrder(tx, { sessionId: guest.sessionId, passengerId, order });
  });
}
