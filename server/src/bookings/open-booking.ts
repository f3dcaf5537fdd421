import { messages } from '@gangway/shared/contract';
import { inTripOrder, type Booking, type BookingSummary } from '@gangway/shared/domain';
import { asc, eq } from 'drizzle-orm';
import type { GuestCaller } from '../auth/caller';
import { bankAccounts, brands, surveys } from '../catalogue/tables';
import { Refusal } from '../http/refusal';
import { passengers } from '../passengers/tables';
import type { Portal } from '../portal';
import { findBookings, hasReference } from './find-bookings';
import { offeredExtras } from './offered-extras';

/** Opening a booking is how its guest accepts their place; an admin's view accepts nothing. */
async function acceptPlace({ db, now }: Portal, guest: GuestCaller, booking: Booking) {
  const place = booking.passengers.find((passenger) => passenger.isViewer);
  if (guest.kind !== 'guest' || place?.status !== 'invited') return;
  await db.update(passengers).set({ acceptedAt: now() }).where(eq(passengers.id, place.id));
  place.status = 'signed-in';
}

/** The booking with this reference or, without one, the guest's next trip. */
export async function openBooking(
  portal: Portal,
  guest: GuestCaller,
  reference?: string,
): Promise<BookingSummary> {
  const { db, now } = portal;
  const found = await findBookings(db, guest, reference ? hasReference(reference) : undefined);
  const [booking] = inTripOrder(found, now());
  if (!booking) {
    throw reference
      ? new Refusal(400, 'INVALID_BOOKING', messages.invalidBooking)
      : new Refusal(404, 'NO_AVAILABLE_BOOKINGS', messages.noBookings);
  }
  await acceptPlace(portal, guest, booking);

  const [extras, brand] = await Promise.all([
    offeredExtras(db, booking, now()),
    db.query.brands.findFirst({
      columns: { id: true },
      where: eq(brands.id, booking.brand.id),
      with: {
        bankAccounts: { orderBy: asc(bankAccounts.position) },
        surveys: { where: eq(surveys.isCurrent, true) },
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
