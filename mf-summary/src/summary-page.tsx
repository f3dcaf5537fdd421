import { paths } from '@gangway/shared/contract';
import {
  formatDate,
  fullName,
  instalmentDue,
  isOverdue,
  type Booking,
} from '@gangway/shared/domain';
import { Link, usePaymentBlock, useSummary } from '@gangway/shared/platform';
import {
  Badge,
  Card,
  Fact,
  Facts,
  InstalmentNotice,
  PageHeading,
  Stack,
  buttonClass,
} from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { FriendsForm } from './friends-form';
import { Itinerary } from './itinerary';

function DueBy({ booking }: { booking: Booking }) {
  const instalment = instalmentDue(booking);
  if (!instalment) return null;
  return (
    <Badge tone={isOverdue(instalment, booking, new Date()) ? 'danger' : 'warning'}>
      {instalment.kind === 'deposit' ? 'Deposit' : 'Balance'} due by{' '}
      {formatDate(instalment.due, 'short')}
    </Badge>
  );
}

export default function SummaryPage(): ReactNode {
  const { booking } = useSummary();
  const block = usePaymentBlock();
  const payLink = (
    <Link to={paths.booking(booking.reference, 'payment')} className={buttonClass('primary')}>
      Pay now
    </Link>
  );

  return (
    <Stack>
      <Card>
        <PageHeading
          title="Booking Summary"
          route={booking.route}
          aside={!block && <DueBy booking={booking} />}
        />
        {!block && <InstalmentNotice booking={booking} dateStyle="long" action={payLink} />}
        <Itinerary booking={booking} />
        <Facts>
          <Fact label="Booking name">{fullName(booking)}</Fact>
          <Fact label="Booking reference">{booking.reference}</Fact>
          <Fact label="Number of passengers">{booking.passengers.length}</Fact>
          {booking.className && <Fact label={booking.brand.fleetLabel}>{booking.className}</Fact>}
        </Facts>
      </Card>
      {booking.viewerIsLead && !booking.isCancelled && (
        <FriendsForm key={booking.id} booking={booking} />
      )}
    </Stack>
  );
}
