import { NO_LONGER_ON_BOOKING, messages } from '@gangway/shared/contract';
import { inTripOrder, type Booking, type BookingSummary } from '@gangway/shared/domain';
import type { GuestCaller } from '../auth/caller';
import type { Database } from '../db/database';
import { Refusal } from '../http/refusal';
import { acceptPlace } from '../invitations/accept-place';
import { wasRemoved } from '../invitations/was-removed';
import type { Portal } from '../portal';
import { findBookingsToOpen } from './find-bookings';
import { offeredExtras } from './offered-extras';

function isTheirOwn({ viewerIsLead, passengers }: Booking): boolean {
  return (
    viewerIsLead || passengers.some(({ isViewer, status }) => isViewer && status !== 'invited')
  );
}

/** Only someone who has been on a booking learns that it exists. */
async function refusalFor(db: Database, guest: GuestCaller, reference?: string): Promise<Refusal> {
  if (!reference) return new Refusal(404, 'NO_AVAILABLE_BOOKINGS', messages.noBookings);
  return (await wasRemoved(db, guest.userId, reference))
    ? new Refusal(400, NO_LONGER_ON_BOOKING, messages.noLongerOnBooking)
    : new Refusal(400, 'INVALID_BOOKING', messages.invalidBooking);
}

/** The booking with this reference or, without one, the guest's next trip. */
export async function openBooking(
  portal: Portal,
  guest: GuestCaller,
  reference?: string,
): Promise<BookingSummary> {
  const { db, now } = portal;
  const trips = inTripOrder(await findBookingsToOpen(db, guest, reference), now());
  // Someone who signs in for their own trip must not accept an invitation by doing so.
  const booking = trips.find(isTheirOwn) ?? trips[0];
  // Opening a booking is how its guest accepts their place.
  if (!booking || !(await acceptPlace(db, guest, booking, now()))) {
    throw await refusalFor(db, guest, reference);
  }

  return {
    booking,
    extras: await offeredExtras(db, booking, now()),
    bankOptions: booking.bankOptions,
    acceptsCards: portal.settings.stripe !== undefined,
    survey: booking.survey,
  };
}
