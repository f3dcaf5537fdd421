import type { BookingImportReport } from '@gangway/shared/contract';
import { counted, figure } from '@gangway/shared/domain';
import { Button, Choice, FieldGroup, Notice } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { Row } from '../common/row';
import { ConflictChoices, SettledConflicts, isSameOutcome } from './conflicts';
import styles from './import.module.css';
import { PreviewTable } from './preview-table';
import { Tally } from './tally';
import type { Choices, Run } from './use-import';
import { Warnings } from './warnings';

interface BookingsReportProps {
  report: BookingImportReport;
  /** Those that the report was made with. */
  choices?: Choices;
  noMail: boolean;
  onNoMail: (noMail: boolean) => void;
  onChoose: (choices: Choices) => void;
  onConfirm: (run: Pick<Run, 'noMail' | 'plan'>) => void;
}

const FILE_WINS: Choices = { onConflict: 'file', except: [] };

/** Only a preview with changes can be confirmed, so an import with none is a repeat. */
function describeImport({ created, updated, mails }: BookingImportReport): string {
  if (created + updated === 0) {
    return 'This file has already been imported, by an earlier try or by a colleague. Nothing was done twice.';
  }
  const emailed = mails > 0 ? `${counted(mails, 'lead')} will be emailed.` : 'Nobody was emailed.';
  return `Imported ${counted(created + updated, 'booking')}. ${emailed}`;
}

function Confirmation({
  report: { created, updated, mails, plan },
  noMail,
  onNoMail,
  onConfirm,
}: BookingsReportProps) {
  if (created + updated === 0) {
    return (
      <Notice tone="info" role="status">
        There is nothing to import: every booking is as the last import left it.
      </Notice>
    );
  }
  return (
    <>
      {mails > 0 && (
        <FieldGroup
          label="Email"
          hint="Without it, the new bookings get no reminders either, until you switch them on."
        >
          <Choice
            type="checkbox"
            label={`Email ${counted(mails, 'lead')} a link to their booking`}
            checked={!noMail}
            onChange={({ target }) => onNoMail(!target.checked)}
          />
        </FieldGroup>
      )}
      <Row>
        <Button onClick={() => onConfirm({ noMail, plan })}>
          Import {counted(created + updated, 'booking')}
        </Button>
      </Row>
    </>
  );
}

export function BookingsReport(props: BookingsReportProps): ReactNode {
  const { dryRun, rows, created, updated, unchanged, preview, ...report } = props.report;
  const { singleNames = 0 } = report;
  const previewed = props.choices ?? FILE_WINS;
  const [choices, setChoices] = useState(previewed);
  const isPreviewed = isSameOutcome(props.report, choices, previewed);
  const ignored = {
    columns: report.ignoredColumns,
    sheets: report.ignoredSheets,
    'changes to cancelled bookings': report.ignoredCancelled,
  };
  return (
    <>
      {!dryRun && (
        <Notice tone="success" role="status">
          {describeImport(props.report)}
        </Notice>
      )}
      <Tally
        counts={{
          New: created,
          Changed: updated,
          Unchanged: unchanged,
          'New departures': report.newDepartures,
        }}
      />
      {singleNames > 0 && (
        <Notice tone="info">
          An empty first name is read as a single name: {counted(singleNames, 'row')}.
        </Notice>
      )}
      {Object.entries(ignored).map(
        ([what, names]) =>
          names.length > 0 && (
            <Notice key={what} tone="warning">
              <span className={styles.text}>
                Ignored {what}: {names.join(', ')}
              </span>
            </Notice>
          ),
      )}
      <Warnings {...props.report} />
      {dryRun ? (
        <ConflictChoices report={props.report} choices={choices} onChange={setChoices} />
      ) : (
        <SettledConflicts report={props.report} />
      )}
      {dryRun && isPreviewed && <Confirmation {...props} />}
      {!isPreviewed && (
        <Notice
          tone="info"
          role="status"
          action={<Button onClick={() => props.onChoose(choices)}>Update the preview</Button>}
        >
          The rows below do not show your choices yet.
        </Notice>
      )}
      <PreviewTable rows={preview} isImported={!dryRun} />
      {rows > preview.length && (
        <p className={styles.quiet}>
          These are {figure(preview.length)} of the {figure(rows)} rows. All of them were checked.
        </p>
      )}
    </>
  );
}
