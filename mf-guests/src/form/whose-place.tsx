import { fullName, t, type Booking, type Passenger } from '@gangway/shared/domain';
import { tx } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

function holderOf(passenger: Passenger): string {
  const name = fullName(passenger);
  if (passenger.isViewer) return name ? t('{name} (you)', { name }) : t('You');
  if (name) return name;
  return passenger.isReserved ? t('A reserved place') : t('Another guest, not yet named');
}

export function WhosePlace(props: { booking: Booking; passenger: Passenger }): ReactNode {
  const { passengers } = props.booking;
  const number = passengers.findIndex(({ id }) => id === props.passenger.id) + 1;
  return (
    <p>
      {tx('Guest {number} of {total}: {name}', {
        number,
        total: passengers.length,
        name: <strong>{holderOf(props.passenger)}</strong>,
      })}
    </p>
  );
}
