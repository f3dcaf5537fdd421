import type { BookingImportReport, ImportWarning } from '@gangway/shared/contract';
import { counted, figure } from '@gangway/shared/domain';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Detail, Table, type Column } from '../common/table';
import styles from './import.module.css';

const COLUMNS: Column<ImportWarning>[] = [
  {
    title: 'Booking',
    cell: ({ reference, row }) => (
      <>
        {reference}
        <Detail>Row {row}</Detail>
      </>
    ),
  },
  { title: 'Column', cell: ({ column }) => column },
  { title: 'Warning', cell: ({ cause }) => cause },
];

export function Warnings({
  dryRun,
  warnings = [],
  moreWarnings = 0,
}: BookingImportReport): ReactNode {
  if (warnings.length === 0) return null;
  return (
    <div className={styles.part}>
      <Notice tone="warning">
        {counted(warnings.length + moreWarnings, 'warning')}.{' '}
        {dryRun
          ? 'The file can be imported as it is, but check for slips first.'
          : 'The values were saved as the file has them.'}
      </Notice>
      <Table
        label="Warnings"
        columns={COLUMNS}
        items={warnings}
        keyOf={({ row, cause }) => `${row} ${cause}`}
        empty=""
      />
      {moreWarnings > 0 && <p className={styles.quiet}>And {figure(moreWarnings)} more.</p>}
    </div>
  );
}
