import { messages } from '@gangway/shared/contract';
import { inTripOrder, type Booking, type BookingSummary } from '@gangway/shared/domain';
import { and, asc, eq, sql, type SQL } from 'drizzle-orm';
import type { GuestCaller } from '../auth/caller';
import { bankAccounts, brands, surveys } from '../catalogue/tables';
import { Refusal } from '../http/refusal';
import { acceptPlace } from '../invitations/accept-place';
import type { Portal } from '../portal';
import { findBookings, hasReference } from './find-bookings';
import { offeredExtras } from './offered-extras';

// Spelt out, because a relational query reads every column in its filter as its own table's.
function isUnanswered(booking: Booking): SQL {
  return sql`not exists (select from survey_answers where booking_id = ${booking.id})`;
}

function isTheirOwn({ viewerIsLead, passengers }: Booking): boolean {
  return (
    viewerIsLead || passengers.some(({ isViewer, status }) => isViewer && status !== 'invited')
  );
}

/** The booking with this reference or, without one, the guest's next trip. */
export async function openBooking(
  portal: Portal,
  guest: GuestCaller,
  reference?: string,
): Promise<BookingSummary> {
  const { db, now } = portal;
  const found = await findBookings(db, guest, reference ? hasReference(reference) : undefined);
  const trips = inTripOrder(found, now());
  // Someone who signs in for their own trip must not accept an invitation by doing so.
  const booking = trips.find(isTheirOwn) ?? trips[0];
  // Opening a booking is how its guest accepts their place.
  if (!booking || !(await acceptPlace(db, guest, booking, now()))) {
    throw reference
      ? new Refusal(400, 'INVALID_BOOKING', messages.invalidBooking)
      : new Refusal(404, 'NO_AVAILABLE_BOOKINGS', messages.noBookings);
  }

  const [extras, brand] = await Promise.all([
    offeredExtras(db, booking, now()),
    db.query.brands.findFirst({
      columns: { id: true },
      where: eq(brands.id, booking.brand.id),
      with: {
        bankAccounts: { orderBy: asc(bankAccounts.position) },
        surveys: { where: and(eq(surveys.isCurrent, true), isUnanswered(booking)) },
      },
    }),
  ]);
  const survey = booking.viewerIsLead ? brand?.surveys[0] : null;
  return {
    booking,
    extras,
    bankOptions: brand?.bankAccounts ?? [],
    acceptsCards: portal.settings.stripe !== undefined,
    survey: survey ?? null,
  };
}
