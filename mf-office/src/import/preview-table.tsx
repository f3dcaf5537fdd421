import type { PreviewRow } from '@gangway/shared/contract';
import { formatDate, type Currency } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Badge } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { officePaths } from '../kit/office-paths';
import { Detail, Table, type Column } from '../kit/table';
import { money } from '../money/amounts';
import styles from './import.module.css';

function Outcome({ action, changed, values }: PreviewRow) {
  if (action === 'create') return <Badge tone="success">New</Badge>;
  if (action === 'unchanged') return <span className={styles.quiet}>Unchanged</span>;
  return (
    <>
      <Badge tone="warning">Changed</Badge>
      {changed.map((column) => (
        <Detail key={column}>
          {column}: {String(values[column] ?? 'empty')}
        </Detail>
      ))}
    </>
  );
}

function Cost({ values }: PreviewRow) {
  const sum = (amount: unknown) => money(Number(amount), values.currency as Currency);
  return (
    <span className={styles.whole}>
      {sum(values.total_cost)}
      {Boolean(values.paid) && <Detail>{sum(values.paid)} paid</Detail>}
    </span>
  );
}

/** The rows as they were understood. Once they are imported, each leads to its booking. */
export function PreviewTable(props: { rows: PreviewRow[]; isImported: boolean }): ReactNode {
  const columns: Column<PreviewRow>[] = [
    {
      title: 'Booking',
      cell: ({ row, values }) => {
        const reference = String(values.reference);
        return (
          <>
            {props.isImported ? (
              <Link to={officePaths.booking(reference)}>{reference}</Link>
            ) : (
              reference
            )}
            <Detail>Row {row}</Detail>
          </>
        );
      },
    },
    {
      title: 'Lead',
      cell: ({ values }) => (
        <span className={styles.text}>
          {values.first_name} {values.last_name}
          {!values.first_name && <Detail>One name only</Detail>}
          <Detail>{values.email}</Detail>
        </span>
      ),
    },
    {
      title: 'Trip',
      cell: ({ values }) => (
        <>
          {formatDate(String(values.start_date))}
          <Detail>{values.route}</Detail>
        </>
      ),
    },
    { title: 'Guests', align: 'end', cell: ({ values }) => values.passengers },
    { title: 'Cost', align: 'end', cell: (row) => <Cost {...row} /> },
    { title: 'Outcome', cell: (row) => <Outcome {...row} /> },
  ];
  return (
    <Table
      label="Rows"
      columns={columns}
      items={props.rows}
      keyOf={({ row }) => row}
      empty="The file has no bookings."
    />
  );
}
