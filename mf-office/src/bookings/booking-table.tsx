import type { ListedBooking } from '@gangway/shared/contract';
import {
  PAYMENT_STATUSES,
  formatDate,
  toMinorUnits,
  type PaymentStatus,
} from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Badge, Money, type Tone } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { officePaths } from '../common/office-paths';
import { Row } from '../common/row';
import { Detail, Table, type Column } from '../common/table';
import styles from './bookings.module.css';

const TONES: Record<PaymentStatus, Tone> = {
  full: 'success',
  late: 'danger',
  deposit: 'info',
  partial: 'warning',
  none: 'warning',
};

const COLUMNS: Column<ListedBooking>[] = [
  {
    title: 'Reference',
    cell: ({ reference }) => (
      <Link to={officePaths.booking(reference)} className={styles.reference}>
        {reference}
      </Link>
    ),
  },
  {
    title: 'Lead',
    cell: ({ name, email, companions }) => (
      <>
        {name}
        <Detail>{email}</Detail>
        {companions.length > 0 && <Detail>with {companions.join(', ')}</Detail>}
      </>
    ),
  },
  {
    title: 'Trip',
    cell: ({ departure: { route, startDate, boat } }) => (
      <>
        {route.name}
        <Detail>{[formatDate(startDate, 'short'), boat].filter(Boolean).join(' · ')}</Detail>
      </>
    ),
  },
  {
    title: 'Paid',
    align: 'end',
    cell: ({ paid, total, currency }) => (
      <>
        <Money amount={toMinorUnits(paid, currency)} currency={currency} />
        <Detail>
          <span className={styles.total}>
            of <Money amount={toMinorUnits(total, currency)} currency={currency} />
          </span>
        </Detail>
      </>
    ),
  },
  {
    title: 'Status',
    cell: ({ paymentStatus, incompletePlaces, isOnHold, isCancelled }) => (
      <Row>
        {isCancelled && <Badge tone="danger">Cancelled</Badge>}
        {isOnHold && !isCancelled && <Badge tone="warning">On hold</Badge>}
        {paymentStatus && (
          <Badge tone={TONES[paymentStatus]}>{PAYMENT_STATUSES[paymentStatus].label}</Badge>
        )}
        {incompletePlaces > 0 && (
          <Badge tone="warning">Details missing for {incompletePlaces}</Badge>
        )}
      </Row>
    ),
  },
];

export function BookingTable({ bookings }: { bookings: ListedBooking[] }): ReactNode {
  return (
    <Table
      label="Bookings"
      columns={COLUMNS}
      items={bookings}
      keyOf={({ reference }) => reference}
      empty={null}
    />
  );
}
