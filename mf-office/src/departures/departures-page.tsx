import {
  listDeparturesCall,
  type DepartureList,
  type ListedDeparture,
} from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Card, Choice, FieldGroup, SelectField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Heading } from '../common/heading';
import { Loaded } from '../common/loaded';
import { officePaths } from '../common/office-paths';
import { Pager } from '../common/pager';
import { useOfficeQuery } from '../common/queries';
import { Detail, Table, type Column } from '../common/table';
import { useSearchParams } from '../common/use-search-params';
import styles from './departures.module.css';
import { ReadyBadge } from './ready-badge';

const COLUMNS: Column<ListedDeparture>[] = [
  {
    title: 'Route',
    cell: ({ id, route, brand }) => (
      <>
        <Link to={officePaths.departure(id)}>{route.name}</Link>
        <Detail>{brand.name}</Detail>
      </>
    ),
  },
  {
    title: 'Dates',
    cell: ({ startDate, finishDate }) => (
      <span className={styles.unbroken}>
        {formatDate(startDate, 'short')}
        <Detail>to {formatDate(finishDate, 'short')}</Detail>
      </span>
    ),
  },
  { title: 'Boat', cell: ({ boat }) => boat ?? <Detail>Not named yet</Detail> },
  { title: 'Bookings', cell: ({ bookings }) => bookings, align: 'end' },
  { title: 'Passengers', cell: (departure) => <ReadyBadge departure={departure} />, align: 'end' },
];

function Filters({ routes }: { routes: DepartureList['routes'] }) {
  const [params, change] = useSearchParams();
  const isPast = params.get('when') === 'past';
  const show = (when: string | null) => change({ when, after: null });
  return (
    <div role="search" className={styles.filters}>
      <SelectField
        label="Route"
        value={params.get('route') ?? ''}
        onChange={({ target }) => change({ route: target.value, after: null })}
      >
        <option value="">All routes</option>
        {routes.map(({ id, name, brand }) => (
          <option key={id} value={id}>
            {name} ({brand.name})
          </option>
        ))}
      </SelectField>
      <FieldGroup label="Show">
        <Choice
          type="radio"
          name="when"
          label="Upcoming"
          checked={!isPast}
          onChange={() => show(null)}
        />
        <Choice
          type="radio"
          name="when"
          label="Past"
          checked={isPast}
          onChange={() => show('past')}
        />
      </FieldGroup>
    </div>
  );
}

export function DeparturesPage(): ReactNode {
  const [params] = useSearchParams();
  const query = useOfficeQuery(listDeparturesCall, { query: Object.fromEntries(params) });
  const empty = params.toString() ? (
    'No departure matches.'
  ) : (
    <>
      Nothing is due to sail. Departures come with the bookings that you{' '}
      <Link to={officePaths.import}>import</Link> or <Link to={officePaths.newBooking}>create</Link>
      .
    </>
  );
  return (
    <>
      <Card>
        <Heading title="Departures" />
        <Filters routes={query.data?.routes ?? []} />
      </Card>
      <Card>
        <Loaded query={query}>
          {({ departures, next }) => (
            <div className={styles.results} aria-busy={query.isFetching}>
              <Table
                label="Departures"
                columns={COLUMNS}
                items={departures}
                keyOf={({ id }) => id}
                empty={empty}
              />
              <Pager next={next} />
            </div>
          )}
        </Loaded>
      </Card>
    </>
  );
}
