import type { DepartureParty, DeparturePlace } from '@gangway/shared/contract';
import {
  REQUIRED_PASSENGER_FIELDS,
  counted,
  DOCUMENT_LABELS,
  fieldLabel,
  formatDate,
  toMinorUnits,
} from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Badge, Card, Money } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { officePaths } from '../common/office-paths';
import { Detail, Table, type Column } from '../common/table';
import styles from './departures.module.css';

type Berth = DeparturePlace & { party: DepartureParty };

function Lacks({
  missingFields,
  passportExpires,
  isPassportExpiring,
  documentType = 'passport',
  unacceptedTerms,
  party,
}: Berth) {
  const { remaining, currency, isLate } = party;
  const missing =
    missingFields.length === REQUIRED_PASSENGER_FIELDS.length
      ? 'all details'
      : missingFields.map((field) => fieldLabel(field, documentType).toLowerCase()).join(', ');
  return (
    <ul className={styles.lacks}>
      {missing && <li>Missing: {missing}</li>}
      {unacceptedTerms && <li>To accept: {unacceptedTerms.join(', ')}</li>}
      {isPassportExpiring && !passportExpires && (
        <li>{DOCUMENT_LABELS[documentType]} expires too soon</li>
      )}
      {passportExpires && (
        <li>
          {DOCUMENT_LABELS[documentType]} expires {formatDate(passportExpires, 'short')}
        </li>
      )}
      {remaining > 0 && (
        <li>
          The booking owes <Money amount={toMinorUnits(remaining, currency)} currency={currency} />{' '}
          {isLate && <Badge tone="danger">Late</Badge>}
        </li>
      )}
    </ul>
  );
}

const READY_COLUMNS: Column<Berth>[] = [
  {
    title: 'Passenger',
    cell: ({ name, isLead }) => (
      <>
        {name || 'Name to follow'}
        {isLead && <Detail>Lead Passenger</Detail>}
      </>
    ),
  },
  {
    title: 'Booking',
    cell: ({ party: { reference } }) => (
      <Link to={officePaths.booking(reference)} className={styles.unbroken}>
        {reference}
      </Link>
    ),
  },
];

const NOT_READY_COLUMNS: Column<Berth>[] = [
  ...READY_COLUMNS,
  { title: 'To chase', cell: (berth) => <Lacks {...berth} /> },
];

export function Passengers({ parties }: { parties: DepartureParty[] }): ReactNode {
  const places = parties.flatMap((party) => party.places.map((place) => ({ ...place, party })));
  const berths = places.filter(({ name, isReserved }) => name || !isReserved);
  const reserved = places.length - berths.length;
  const ready = berths.filter(({ isReady }) => isReady);
  const notReady = berths.filter(({ isReady }) => !isReady);
  if (berths.length === 0) {
    return (
      <Card title="Passengers">
        <p className={styles.note}>Nobody is booked to sail on this departure.</p>
      </Card>
    );
  }
  return (
    <>
      <Card title={`Not ready (${notReady.length})`}>
        <Table
          label="Not ready"
          columns={NOT_READY_COLUMNS}
          items={notReady}
          keyOf={({ id }) => id}
          empty="Everyone is ready to sail."
        />
        {reserved > 0 && (
          <p className={styles.note}>
            Not counted: {counted(reserved, 'reserved place')} with no name.
          </p>
        )}
      </Card>
      <Card title={`Ready (${ready.length})`}>
        <Table
          label="Ready"
          columns={READY_COLUMNS}
          items={ready}
          keyOf={({ id }) => id}
          empty="Nobody yet. A passenger is ready with complete details, a passport that lasts and a booking that is paid."
        />
      </Card>
    </>
  );
}
