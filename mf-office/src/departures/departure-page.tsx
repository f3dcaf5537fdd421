import { messages, type DepartureDetail } from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Card, Notice, buttonClass } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Heading } from '../kit/heading';
import { LoadedPage } from '../kit/loaded';
import { officePaths } from '../kit/office-paths';
import { Table, type Column } from '../kit/table';
import { useAnswer } from '../kit/use-answer';
import styles from './departures.module.css';
import { Papers } from './papers';
import { Passengers } from './passengers';
import { ReadyBadge } from './ready-badge';

const ON_HOLD_COLUMNS: Column<DepartureDetail['onHold'][number]>[] = [
  {
    title: 'Booking',
    cell: ({ reference }) => <Link to={officePaths.booking(reference)}>{reference}</Link>,
  },
  { title: 'Lead', cell: ({ name }) => name },
];

function Departure({ departure }: { departure: DepartureDetail }) {
  const { id, route, brand, boat, startDate, finishDate, erasedOn, onHold } = departure;
  const dates = `${formatDate(startDate, 'short')} to ${formatDate(finishDate, 'short')}`;
  return (
    <>
      <Card>
        <Heading
          title={route.name}
          subtitle={[dates, boat, brand.name].filter(Boolean).join(' · ')}
        >
          <ReadyBadge departure={departure} />
          <Link to={`${officePaths.bookings}?departure=${id}`} className={buttonClass('secondary')}>
            Show its bookings
          </Link>
        </Heading>
        {erasedOn && <Notice tone="info">{messages.detailsErased(formatDate(erasedOn))}</Notice>}
      </Card>
      <Papers departure={departure} />
      <Passengers parties={departure.parties} />
      {onHold.length > 0 && (
        <Card title="On hold">
          <p className={styles.note}>
            These have no confirmed date, so they are neither counted nor on any list.
          </p>
          <Table
            label="Bookings on hold"
            columns={ON_HOLD_COLUMNS}
            items={onHold}
            keyOf={({ reference }) => reference}
            empty={null}
          />
        </Card>
      )}
    </>
  );
}

export function DeparturePage({ id }: { id: string }): ReactNode {
  const answer = useAnswer<DepartureDetail>(`/v2/office/departures/${id}`);
  return (
    <LoadedPage answer={answer} missing="There is no such departure.">
      {(departure) => <Departure departure={departure} />}
    </LoadedPage>
  );
}
