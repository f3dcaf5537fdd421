import { listDeparturesCall, type ListedTrip } from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Choice, FieldGroup, SelectField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { officePaths } from '../common/office-paths';
import { useOfficeQuery } from '../common/queries';
import { useSearchParams, type ParamChanges } from '../common/use-search-params';
import styles from './bookings.module.css';
import { SearchBox } from './search-box';

const SWITCHES = { late: 'Late payment', incomplete: 'Missing details' };

function tripLabel({ startDate, route, boat }: ListedTrip): string {
  return [formatDate(startDate, 'short'), route.name, boat].filter(Boolean).join(' · ');
}

/** `departure` is the one in the address, which need not be among the next to sail. */
export function BookingFilters({ departure }: { departure: ListedTrip | null }): ReactNode {
  const [params, changeParams] = useSearchParams();
  const change = (changes: ParamChanges) => changeParams({ ...changes, after: null });
  const upcoming = useOfficeQuery(listDeparturesCall, { query: { limit: 50 } }).data;
  const trips: ListedTrip[] = [...(upcoming?.departures ?? [])];
  if (departure && !trips.some(({ id }) => id === departure.id)) trips.unshift(departure);

  return (
    <div role="search" className={styles.filters}>
      <SearchBox words={params.get('q') ?? ''} onSearch={(q) => change({ q })} />
      <SelectField
        label="Departure"
        hint={upcoming?.next && <Link to={officePaths.departures}>Find a later one</Link>}
        value={params.get('departure') ?? ''}
        onChange={({ target }) => change({ departure: target.value })}
      >
        <option value="">All departures</option>
        {trips.map((trip) => (
          <option key={trip.id} value={trip.id}>
            {tripLabel(trip)}
          </option>
        ))}
      </SelectField>
      <FieldGroup label="Only with" className={styles.switches}>
        {Object.entries(SWITCHES).map(([name, label]) => (
          <Choice
            key={name}
            type="checkbox"
            label={label}
            checked={params.get(name) === '1'}
            onChange={({ target }) => change({ [name]: target.checked ? '1' : null })}
          />
        ))}
      </FieldGroup>
    </div>
  );
}
