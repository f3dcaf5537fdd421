import {
  listDeparturesCall,
  type ListedDeparture,
  type OfficeBooking,
} from '@gangway/shared/contract';
import { formatDate, hasPassed, isInBookingYears, todayIn } from '@gangway/shared/domain';
import { Notice, SelectField, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { textIn } from '../common/entries';
import { Loaded } from '../common/loaded';
import { useOfficeQuery } from '../common/queries';
import type { OfficeForm } from '../common/use-office-form';
import styles from './booking.module.css';

type Sailing = Pick<ListedDeparture, 'startDate' | 'durationDays' | 'boat'>;

export function sailingIn(entries: FormData): Sailing & { routeId: number; boat: string } {
  return {
    routeId: parseInt(textIn(entries, 'routeId')),
    startDate: textIn(entries, 'startDate'),
    durationDays: Number(textIn(entries, 'durationDays')),
    boat: textIn(entries, 'boat'),
  };
}

function typed({ startDate, durationDays, boat }: Sailing) {
  return { startDate, durationDays: String(durationDays), boat: boat ?? '' };
}

function inWords({ startDate, durationDays, boat, passengers }: ListedDeparture): string {
  const parts = [
    formatDate(startDate, 'short'),
    `${durationDays}-day`,
    boat,
    `${passengers} aboard`,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** A year is short of its digits while it is being typed. */
function isPast(date: string): boolean {
  const today = todayIn(Intl.DateTimeFormat().resolvedOptions().timeZone, new Date());
  return isInBookingYears(date) && hasPassed(date, today);
}

interface SailingFieldsProps extends Pick<OfficeForm, 'field'> {
  /** Where the booking sails now, unless it is a new one. */
  current?: Pick<OfficeBooking, 'route' | 'departure'>;
}

/** A route and a date. Choosing one of the route's departures fills in the rest. */
export function SailingFields({ field, current }: SailingFieldsProps): ReactNode {
  const [routeId, setRouteId] = useState(current ? String(current.route.id) : '');
  const [sailing, setSailing] = useState(
    current ? typed(current.departure) : { startDate: '', durationDays: '7', boat: '' },
  );
  const wanted = routeId ? { route: routeId, limit: 200 } : { limit: 1 };
  const query = useOfficeQuery(listDeparturesCall, { query: wanted });
  const departures =
    query.data?.departures.filter(({ route }) => String(route.id) === routeId) ?? [];
  const chosen = departures.find((one) => JSON.stringify(typed(one)) === JSON.stringify(sailing));

  function choose(departureId: string) {
    const departure = departures.find(({ id }) => String(id) === departureId);
    setSailing(departure ? typed(departure) : { ...sailing, startDate: '' });
  }
  const entry = (name: keyof Sailing) => ({
    ...field(name),
    value: sailing[name],
    onChange: ({ target }: { target: HTMLInputElement }) =>
      setSailing({ ...sailing, [name]: target.value }),
  });

  return (
    <Loaded query={query}>
      {({ routes }) => (
        <>
          <div className={styles.wideFields}>
            <SelectField
              {...field('routeId')}
              label="Route"
              required
              value={routeId}
              onChange={({ target }) => setRouteId(target.value)}
            >
              <option value="" disabled>
                Choose a route
              </option>
              {routes.map(({ id, name, brand }) => (
                <option key={id} value={id}>
                  {name} ({brand.abbr})
                </option>
              ))}
            </SelectField>
            <SelectField
              label="Departure"
              value={chosen?.id ?? ''}
              onChange={({ target }) => choose(target.value)}
            >
              <option value="">Another date or boat</option>
              {departures.map((departure) => (
                <option key={departure.id} value={departure.id}>
                  {inWords(departure)}
                </option>
              ))}
            </SelectField>
          </div>
          <div className={styles.fields}>
            <TextField {...entry('startDate')} label="Start date" type="date" required />
            <TextField
              {...entry('durationDays')}
              label="Length in days"
              inputMode="numeric"
              required
            />
            <TextField {...entry('boat')} label="Boat" isOptional autoComplete="off" />
          </div>
          {!current && isPast(sailing.startDate) && (
            <Notice tone="warning" role="status">
              {formatDate(sailing.startDate)} is in the past. Check the year: passports can be
              erased once a trip has ended.
            </Notice>
          )}
        </>
      )}
    </Loaded>
  );
}
