import { messages } from '@gangway/shared/contract';
import {
  PASSENGER_FIELD_LABELS,
  fullName,
  isComplete,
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
  const keeper =
    passenger.isLead || passenger.status === 'signed-in' ? 'This guest' : 'The lead passenger';

  return (
    <Stack>
      <PlaceHeading booking={booking}>
        {result === 'handed-over' ? (
          <Notice tone="warning" role="alert">
            {messages.placeHandedOver}
          </Notice>
        ) : (
          <Notice tone="info">{keeper} looks after these details, and they stay private.</Notice>
        )}
        <Facts>
          <Fact label="Name">{fullName(passenger) || 'Not given yet'}</Fact>
          <Fact label="Status">
            <CompletenessBadge passenger={passenger} isComplete={isComplete(passenger)} />{' '}
            <StandingBadge passenger={passenger} />
          </Fact>
          {missing.length > 0 && <Fact label="Missing">{missing.join(', ')}</Fact>}
        </Facts>
      </PlaceHeading>
    </Stack>
  );
}
