import {
  missingFields,
  withNamesSettled,
  type Passenger,
  type PassengerDetails,
  type PlainDate,
} from '@gangway/shared/domain';
import { bus, sessionStore } from '@gangway/shared/platform';
import { tenureOf, type Place } from './edits';

export interface ConfirmedSave {
  viewerId: number;
  place: Place;
  /** Whom the save is about. Absent when that does not matter. */
  tenure?: number;
  /** Null when the place is no longer the viewer's to edit. */
  changes: Partial<PassengerDetails> | null;
}

function changed(
  passenger: Passenger,
  { tenure, changes }: ConfirmedSave,
  departure: PlainDate,
): Passenger {
  if (tenure !== undefined && tenure !== tenureOf(passenger)) return passenger;
  if (!changes || !passenger.details) return { ...passenger, details: null };
  const details = { ...passenger.details, ...withNamesSettled(passenger.details, changes) };
  return {
    ...passenger,
    firstName: details.firstName,
    lastName: details.lastName,
    missingFields: missingFields({ ...passenger, ...details }, departure),
    details,
  };
}

/** Puts what the server confirmed into the store, since the reload may be slow or never arrive. */
export function recordSave(save: ConfirmedSave): void {
  const { viewerId, place } = save;
  const { viewer, summary } = sessionStore.getState();
  if (viewer?.id !== viewerId) return;
  if (summary?.booking.id === place.bookingId) {
    const { startDate } = summary.booking.departure;
    const passengers = summary.booking.passengers.map((passenger) =>
      passenger.id === place.passengerId ? changed(passenger, save, startDate) : passenger,
    );
    sessionStore.setState({ summary: { ...summary, booking: { ...summary.booking, passengers } } });
  }
  bus.emit('booking:changed');
}
