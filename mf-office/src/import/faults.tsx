import {
  CONFLICT_ADVICE,
  PLAN_OUTDATED,
  dateOrderAdvice,
  type DateOrder,
  type ImportFailure,
  type RowError,
} from '@gangway/shared/contract';
import { counted, figure } from '@gangway/shared/domain';
import { ApiError, describeFailure } from '@gangway/shared/platform';
import { Button, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { Row } from '../common/row';
import { Table, type Column } from '../common/table';
import styles from './import.module.css';
import type { Run } from './use-import';

const ADVICE = [
  dateOrderAdvice.missing,
  dateOrderAdvice.given('dmy'),
  dateOrderAdvice.given('mdy'),
];

const ORDERS: [DateOrder, string][] = [
  ['dmy', 'Day first: 01/07 is 1 July'],
  ['mdy', 'Month first: 01/07 is 7 January'],
];

function withoutAdvice(cause: string): string {
  return ADVICE.reduce((text, advice) => text.replace(advice, ''), cause);
}

const COLUMNS: Column<RowError>[] = [
  { title: 'Row', cell: ({ row }) => <span className={styles.whole}>Row {row}</span> },
  { title: 'Column', cell: ({ column }) => column },
  {
    title: 'Cause',
    cell: ({ cause }) => (
      <span className={styles.text}>{withoutAdvice(cause).replace(CONFLICT_ADVICE, '')}</span>
    ),
  },
];

interface FaultsProps {
  error: unknown;
  run: Run;
  onRun: (run: Run) => void;
}

function RowFaults({
  errors,
  more,
  run,
  onRun,
}: Omit<FaultsProps, 'error'> & { errors: RowError[]; more: number }) {
  const isAboutDates = ({ cause }: RowError) => withoutAdvice(cause) !== cause;
  const asksOrder = errors.some(isAboutDates);
  const isOnlyAQuestion = !run.dateOrder && errors.every(isAboutDates);
  const keepOffice = (
    <Button
      look="secondary"
      onClick={() => onRun({ ...run, dryRun: true, choices: { onConflict: 'office', except: [] } })}
    >
      Preview with the office’s
    </Button>
  );
  return (
    <>
      <Notice tone={isOnlyAQuestion ? 'warning' : 'danger'} role="alert">
        {isOnlyAQuestion
          ? 'The dates in this file can be read two ways. Which comes first?'
          : `The file has ${counted(errors.length + more, 'error')}, so nothing was imported. Correct it and choose it again.`}
      </Notice>
      {asksOrder && (
        <Row>
          {ORDERS.filter(([order]) => order !== run.dateOrder).map(([dateOrder, label]) => (
            <Button
              key={dateOrder}
              look="secondary"
              onClick={() => onRun({ ...run, dryRun: true, dateOrder })}
            >
              {label}
            </Button>
          ))}
        </Row>
      )}
      {errors.some(({ cause }) => cause.endsWith(CONFLICT_ADVICE)) && (
        <Notice tone="info" action={keepOffice}>
          The office has changed some of the same values. Keeping its own avoids those errors.
        </Notice>
      )}
      <Table
        label="Errors"
        columns={COLUMNS}
        items={errors}
        keyOf={({ row, column, cause }) => `${row} ${column} ${cause}`}
        empty=""
      />
      {more > 0 && <p className={styles.quiet}>And {figure(more)} more.</p>}
    </>
  );
}

export function Faults({ error, run, onRun }: FaultsProps): ReactNode {
  const refusal = error instanceof ApiError ? error : undefined;
  const { errors, moreErrors = 0, errorCode } = (refusal?.failure ?? {}) as Partial<ImportFailure>;
  if (errors) return <RowFaults errors={errors} more={moreErrors} run={run} onRun={onRun} />;

  if (errorCode === 'INVALID_CATALOGUE') {
    return (
      <>
        <Notice tone="danger" role="alert">
          The catalogue was not imported. Correct it and choose it again.
        </Notice>
        <ul className={styles.list}>
          {refusal?.details.map(({ text }) => (
            <li key={text}>{text}</li>
          ))}
        </ul>
      </>
    );
  }

  if (errorCode === PLAN_OUTDATED) {
    const preview = (
      <Button look="secondary" onClick={() => onRun({ ...run, dryRun: true })}>
        Preview again
      </Button>
    );
    return (
      <Notice tone="warning" role="alert" action={preview}>
        Nothing was imported, because some of these bookings have changed since the preview.
      </Notice>
    );
  }

  const mayPass = refusal?.isTemporary || errorCode === 'UNEXPECTED_ERROR';
  const retry = mayPass && (
    <Button look="secondary" onClick={() => onRun({ ...run })}>
      Try again
    </Button>
  );
  return (
    <Notice tone="danger" role="alert" action={retry}>
      {refusal?.isTemporary && !run.dryRun
        ? 'The answer broke off, so the import may or may not have finished. It is safe to try again: nothing is imported twice.'
        : describeFailure(error)}
    </Notice>
  );
}
