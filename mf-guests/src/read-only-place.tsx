import { messages } from '@gangway/shared/contract';
import {
  PASSENGER_FIELD_LABELS,
  fullName,
  isComplete,
  t,
  type Booking,
  type Passenger,
} from '@gangway/shared/domain';
import { Fact, Facts, Notice, Stack } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useOutbox } from './autosave/use-outbox';
import { CompletenessBadge, StandingBadge } from './place-badges';
import { PlaceHeading } from './place-heading';

/** All that a guest may know of a place that is someone else's to fill in. */
export function ReadOnlyPlace(props: { booking: Booking; passenger: Passenger }): ReactNode {
  const { booking, passenger } = props;
  const [, { result }] = useOutbox({ bookingId: booking.id, passengerId: passenger.id });
  const missing = passenger.missingFields.map((field) => PASSENGER_FIELD_LABELS[field]);
  const privacy =
    passenger.isLead || passenger.status === 'signed-in'
      ? t('This guest looks after these details, and they stay private.')
      : t('The lead passenger looks after these details, and they stay private.');

  return (
    <Stack>
      <PlaceHeading booking={booking}>
        {result === 'handed-over' ? (
          <Notice tone="warning" role="alert">
            {messages.placeHandedOver}
          </Notice>
        ) : (
          <Notice tone="info">{privacy}</Notice>
        )}
        <Facts>
          <Fact label={t('Name')}>{fullName(passenger) || t('Not given yet')}</Fact>
          <Fact label={t('Status')}>
            <CompletenessBadge passenger={passenger} isComplete={isComplete(passenger)} />{' '}
            <StandingBadge passenger={passenger} />
          </Fact>
          {missing.length > 0 && <Fact label={t('Missing')}>{missing.join(', ')}</Fact>}
        </Facts>
      </PlaceHeading>
    </Stack>
  );
}
