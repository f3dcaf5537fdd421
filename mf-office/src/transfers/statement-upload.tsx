import {
  COLUMNS_UNKNOWN,
  describeStatement,
  importStatementCall,
  inMegabytes,
  limits,
  urlOf,
  type SheetSample,
  type StatementColumns,
  type StatementFailure,
  type StatementReport,
} from '@gangway/shared/contract';
import { api, ApiError, describeFailure } from '@gangway/shared/platform';
import { Button, Notice, Spinner, useAction } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { useRefresh } from '../common/queries';
import { FileDrop } from '../import/file-drop';
import { ColumnsDialog } from './columns-dialog';
import styles from './transfers.module.css';

interface Reading {
  file: File;
  report?: StatementReport;
  error?: unknown;
}

const NO_RESPONSE =
  'No answer came, so this may or may not have been read. It is safe to choose it again: each transfer counts once.';

async function sendStatement(
  file: File,
  columns?: StatementColumns,
  dryRun?: boolean,
): Promise<StatementReport> {
  if (file.size > limits.importBytes) {
    throw new ApiError(413, {
      messages: [{ text: `The file is over the limit of ${inMegabytes(limits.importBytes)}.` }],
    });
  }
  const url = urlOf(importStatementCall, {
    query: { dryRun, columns: columns && JSON.stringify(columns) } as object,
  });
  return (
    await api.upload<{ data: StatementReport }, never>(url, file, { onProgress: () => undefined })
  ).data;
}

function Outcome({
  reading: { file, report, error },
  onMap,
}: {
  reading: Reading;
  onMap: (sheet: SheetSample) => void;
}) {
  const sheet = report?.sheet ?? sheetOf(error);
  const action = sheet && (
    <Button look="secondary" onClick={() => onMap(sheet)}>
      {report ? 'Change the columns' : 'Map the columns'}
    </Button>
  );
  const cause = () =>
    error instanceof ApiError && error.status === 0 ? NO_RESPONSE : describeFailure(error);
  return (
    <>
      <Notice
        tone={report ? 'success' : 'danger'}
        role={report ? 'status' : 'alert'}
        action={action}
      >
        <span className={styles.text}>
          <strong>{file.name}</strong>: {report ? `${describeStatement(report.credits)}.` : cause()}
        </span>
      </Notice>
      {report?.warnings.map((warning, at) => (
        <Notice key={at} tone="warning">
          <span className={styles.text}>{warning}</span>
        </Notice>
      ))}
    </>
  );
}

function sheetOf(error: unknown): SheetSample | undefined {
  return error instanceof ApiError ? (error.failure as StatementFailure | null)?.sheet : undefined;
}

export function StatementUpload(): ReactNode {
  const [readings, setReadings] = useState<Reading[]>([]);
  const [mapping, setMapping] = useState<{ file: File; sheet: SheetSample }>();
  const refresh = useRefresh();

  const upload = useAction(async (files: File[]) => {
    const done: Reading[] = [];
    setReadings([]);
    for (const file of files) {
      done.push(
        await sendStatement(file).then(
          (report) => ({ file, report }),
          (error: unknown) => ({ file, error }),
        ),
      );
      setReadings([...done]);
    }
    refresh();
    const unknown = done.find(
      ({ error }) => error instanceof ApiError && error.code === COLUMNS_UNKNOWN,
    );
    const sheet = sheetOf(unknown?.error);
    if (unknown && sheet) setMapping({ file: unknown.file, sheet });
  });

  function close(report?: StatementReport) {
    if (report)
      setReadings(
        readings.map((reading) =>
          reading.file === mapping?.file ? { file: reading.file, report } : reading,
        ),
      );
    setMapping(undefined);
    refresh();
  }

  return (
    <>
      <FileDrop label="Choose a statement" onFiles={upload.run} />
      <p className={styles.quiet}>
        CAMT.053, MT940, OFX, CSV or XLSX. Sure matches are recorded at once, with a receipt, and
        the rest wait below. A transfer counts once, however many statements hold it.
      </p>
      {upload.isPending && (
        <p role="status">
          <Spinner /> Reading
        </p>
      )}
      {readings.map((reading, at) => (
        <Outcome
          key={at}
          reading={reading}
          onMap={(sheet) => setMapping({ file: reading.file, sheet })}
        />
      ))}
      {mapping && (
        <ColumnsDialog
          sheet={mapping.sheet}
          send={(columns, dryRun) => sendStatement(mapping.file, columns, dryRun)}
          onClose={close}
        />
      )}
    </>
  );
}
