import { NO_LONGER_ON_BOOKING, messages } from '@gangway/shared/contract';
import { inTripOrder, type Booking, type BookingSummary } from '@gangway/shared/domain';
import type { GuestCaller } from '../../records/accounts/caller';
import { wasRemoved } from '../../records/passengers/removals';
import type { Database } from '../../foundation/database/database';
import { Refusal } from '../../foundation/http/refusal';
import { acceptPlace } from '../../records/passengers/accept-place';
import {
  translateBankOption,
  translateExtra,
  translateSurvey,
} from '../../records/catalogue/translate';
import type { Context } from '../context';
import { findBookingsToOpen } from '../../records/trips/find-bookings';
import { offeredExtras } from '../../records/extras/offered-extras';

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
  context: Context,
  guest: GuestCaller,
  reference?: string,
): Promise<BookingSummary> {
  const { db, now } = context;
  const trips = inTripOrder(await findBookingsToOpen(db, guest, reference), now());
  // Someone who signs in for their own trip must not accept an invitation by doing so.
  const booking = trips.find(isTheirOwn) ?? trips[0];
  // Opening a booking is how its guest accepts their place.
  if (!booking || !(await acceptPlace(db, guest, booking, now()))) {
    throw await refusalFor(db, guest, reference);
  }

  const summary = {
    booking,
    extras: await offeredExtras(db, booking, now()),
    bankOptions: booking.bankOptions,
    acceptsCards: context.settings.stripe !== undefined,
    survey: booking.survey,
    language: booking.language,
  };
  const { translator } = booking;
  if (!translator) return summary;
  return {
    ...summary,
    extras: summary.extras.map((extra) => translateExtra(extra, translator)),
    bankOptions: summary.bankOptions.map((option) => translateBankOption(option, translator)),
    survey: summary.survey && translateSurvey(summary.survey, translator),
  };
}
