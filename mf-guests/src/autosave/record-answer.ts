import { missingFields, type Passenger, type PassengerDetails } from '@gangway/shared/domain';
import { bus, sessionStore } from '@gangway/shared/platform';
import type { Place } from './edits';

export interface Answer {
  viewerId: number;
  place: Place;
  /** Null when the place is no longer the viewer's to edit. */
  changes: Partial<PassengerDetails> | null;
}

function changed(passenger: Passenger, changes: Answer['changes']): Passenger {
  if (!changes || !passenger.details) return { ...passenger, details: null };
  const details = { ...passenger.details, ...changes };
  return {
    ...passenger,
    firstName: details.firstName,
    lastName: details.lastName,
    missingFields: missingFields({ ...passenger, ...details }),
    details,
  };
}

/** Puts what the server confirmed into the store, since the reload may be slow or never arrive. */
export function recordAnswer({ viewerId, place, changes }: Answer): void {
  const { viewer, summary } = sessionStore.getState();
  if (viewer?.id !== viewerId) return;
  if (summary?.booking.id === place.bookingId) {
    const passengers = summary.booking.passengers.map((passenger) =>
      passenger.id === place.passengerId ? changed(passenger, changes) : passenger,
    );
    sessionStore.setState({ summary: { ...summary, booking: { ...summary.booking, passengers } } });
  }
  bus.emit('booking:changed');
}
