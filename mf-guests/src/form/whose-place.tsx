import { fullName, type Booking, type Passenger } from '@gangway/shared/domain';
import type { ReactNode } from 'react';

function holderOf(passenger: Passenger): string {
  const name = fullName(passenger);
  if (passenger.isViewer) return name ? `${name} (you)` : 'You';
  if (name) return name;
  return passenger.isReserved ? 'A reserved place' : 'Another guest, not yet named';
}

export function WhosePlace(props: { booking: Booking; passenger: Passenger }): ReactNode {
  const { passengers } = props.booking;
  const number = passengers.findIndex(({ id }) => id === props.passenger.id) + 1;
  return (
    <p>
      Guest {number} of {passengers.length}: <strong>{holderOf(props.passenger)}</strong>
    </p>
  );
}
