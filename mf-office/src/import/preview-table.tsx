import type { PreviewRow } from '@gangway/shared/contract';
import { counted, formatDate, type Currency } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Badge } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { officePaths } from '../common/office-paths';
import { Detail, Table, type Column } from '../common/table';
import { money } from '../money/amounts';
import styles from './import.module.css';

type Terms = PreviewRow['values'];

const day = (date: unknown) => formatDate(String(date), 'short');
const sum = (terms: Terms, column: string) =>
  money(Number(terms[column] ?? 0), terms.currency as Currency);

function Outcome({ action, changes = [] }: PreviewRow) {
  if (action === 'create') return <Badge tone="success">New</Badge>;
  if (action === 'unchanged') return <span className={styles.quiet}>Unchanged</span>;
  if (changes.length === 0) {
    return <span className={styles.quiet}>The row has changed; the booking stays as it is</span>;
  }
  return (
    <>
      <Badge tone="warning">Changed</Badge>
      <dl className={styles.changes}>
        {changes.map(({ field, label, before, after }) => (
          <div key={field}>
            <dt>{label}</dt>
            <dd>
              <del>{before}</del> → <ins>{after}</ins>
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}

function Lead({ terms }: { terms: Terms }) {
  return (
    <span className={styles.text}>
      {terms.first_name} {terms.last_name}
      {!terms.first_name && <Detail>One name only</Detail>}
      <Detail>{terms.email}</Detail>
      <Detail>{counted(Number(terms.passengers), 'guest')}</Detail>
    </span>
  );
}

function Trip({ terms }: { terms: Terms }) {
  const length = counted(Number(terms.trip_duration), 'day');
  return (
    <>
      <span className={styles.whole}>{formatDate(String(terms.start_date))}</span>
      <Detail>{terms.route}</Detail>
      <Detail>{[length, terms.boat].filter(Boolean).join(', ')}</Detail>
    </>
  );
}

function Total({ terms }: { terms: Terms }) {
  return (
    <span className={styles.whole}>
      {sum(terms, 'total_cost')}
      {terms.due_date && <Detail>due {day(terms.due_date)}</Detail>}
      {Boolean(terms.paid) && <Detail>{sum(terms, 'paid')} paid</Detail>}
    </span>
  );
}

function Deposit({ terms }: { terms: Terms }) {
  if (!terms.deposit_min) return <span className={styles.quiet}>None</span>;
  return (
    <span className={styles.whole}>
      {sum(terms, 'deposit_min')}
      {terms.deposit_due && <Detail>due {day(terms.deposit_due)}</Detail>}
    </span>
  );
}

/** A server of an earlier release gives only the cells. */
const termsOf = ({ after, values }: PreviewRow) => after ?? values;

/** The bookings as the import leaves them. Once they are imported, each leads to its booking. */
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
    { title: 'Lead', cell: (row) => <Lead terms={termsOf(row)} /> },
    { title: 'Trip', cell: (row) => <Trip terms={termsOf(row)} /> },
    { title: 'Deposit', align: 'end', cell: (row) => <Deposit terms={termsOf(row)} /> },
    { title: 'Total', align: 'end', cell: (row) => <Total terms={termsOf(row)} /> },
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
