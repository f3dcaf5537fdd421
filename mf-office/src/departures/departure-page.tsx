import { getDepartureCall, messages, type DepartureDetail } from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { buttonClass, Card, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Heading } from '../common/heading';
import { LoadedPage } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { useOfficeQuery } from '../common/queries';
import { Table, type Column } from '../common/table';
import styles from './departures.module.css';
import { Lists } from './lists';
import { Passengers } from './passengers';
import { ReadyBadge } from './ready-badge';
import { SailingCard } from './sailing-card';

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
      <SailingCard id={id} />
      <Lists departure={departure} />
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
  const query = useOfficeQuery(getDepartureCall, { params: { id } });
  return (
    <LoadedPage query={query} missing="There is no such departure.">
      {(departure) => <Departure departure={departure} />}
    </LoadedPage>
  );
}
