import {
  formatDate,
  fullName,
  instalmentDue,
  isOverdue,
  phrase,
  t,
  type Booking,
} from '@gangway/shared/domain';
import { usePaymentBlock, useSummary } from '@gangway/shared/platform';
import { Badge, Card, Fact, Facts, PageHeading, Stack } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { FriendsForm } from './friends-form';
import { Countdown } from './home/countdown';
import { Notices } from './home/notices';
import { ToDo } from './home/to-do';
import { TripDetails } from './home/trip-details';
import { useTripTime } from './home/use-trip-time';

const DUE_BY = {
  deposit: phrase('Deposit due by {date}'),
  instalment: phrase('Instalment due by {date}'),
  balance: phrase('Balance due by {date}'),
};

function DueBy({ booking }: { booking: Booking }) {
  const instalment = instalmentDue(booking);
  if (!instalment) return null;
  return (
    <Badge tone={isOverdue(instalment, booking, new Date()) ? 'danger' : 'warning'}>
      {t(DUE_BY[instalment.kind], { date: formatDate(instalment.due, 'short') })}
    </Badge>
  );
}

export default function SummaryPage(): ReactNode {
  const summary = useSummary();
  const { booking } = summary;
  const time = useTripTime(booking);
  const block = usePaymentBlock();

  return (
    <Stack>
      <Card>
        <PageHeading
          title={t('Booking Summary')}
          route={booking.route}
          aside={!block && <DueBy booking={booking} />}
        />
        <Notices booking={booking} time={time} />
        <Countdown booking={booking} time={time} />
        <ToDo summary={summary} time={time} dateStyle="long" />
      </Card>
      <TripDetails summary={summary} time={time} />
      <Card title={t('Your booking')}>
        <Facts>
          <Fact label={t('Booking name')}>{fullName(booking)}</Fact>
          <Fact label={t('Booking reference')}>{booking.reference}</Fact>
          <Fact label={t('Number of passengers')}>{booking.passengers.length}</Fact>
          {booking.className && <Fact label={booking.brand.fleetLabel}>{booking.className}</Fact>}
        </Facts>
      </Card>
      {booking.viewerIsLead && !booking.isCancelled && (
        <FriendsForm key={booking.id} booking={booking} />
      )}
    </Stack>
  );
}
