import { Button, Card } from '@gangway/shared/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { BookingsReport } from './bookings-report';
import { CatalogueSummary } from './catalogue-summary';
import { EncodingChoice } from './encoding-choice';
import { Faults } from './faults';
import styles from './import.module.css';
import { Progress } from './progress';
import type { Upload } from './read-files';
import { useImport, type Run } from './use-import';

const READ_AS = { dmy: 'Dates are read day first.', mdy: 'Dates are read month first.' };

/** One file, from its preview to its import. */
export function ImportRun({ upload, onLeave }: { upload: Upload; onLeave: () => void }): ReactNode {
  const [run, setRun] = useState<Run>({ dryRun: true });
  // Apart from the run, since ticking it must not start one, and each preview replaces the report.
  const [noMail, setNoMail] = useState(false);
  const outcome = useImport(upload, run);
  const heading = useRef<HTMLHeadingElement>(null);
  const isWriting = !run.dryRun && outcome.kind === 'working';
  const confirm = (choices?: Partial<Run>) => setRun({ ...run, ...choices, dryRun: false });

  // A run takes away the button that started it. The list of encodings stays, and keeps the focus.
  useEffect(() => {
    if (!(document.activeElement instanceof HTMLSelectElement)) heading.current?.focus();
  }, [run]);

  return (
    <Card>
      <div className={styles.top}>
        <hgroup>
          <h2 ref={heading} tabIndex={-1} className={styles.text}>
            {run.dryRun ? 'Preview' : 'Import'} of {upload.name}
          </h2>
          <p className={styles.quiet}>
            {run.dryRun && 'Nothing is saved until you confirm. '}
            {isWriting && 'Keep this tab open. Either every row is imported or none is. '}
            {run.dateOrder && READ_AS[run.dateOrder]}
          </p>
        </hgroup>
        {!isWriting && (
          <Button look="secondary" onClick={onLeave}>
            {outcome.kind === 'working' ? 'Cancel' : 'Choose another file'}
          </Button>
        )}
      </div>
      {run.dryRun && (
        <EncodingChoice
          outcome={outcome}
          chosen={run.encoding}
          onChoose={(encoding) => setRun({ ...run, choices: undefined, encoding })}
        />
      )}
      {outcome.kind === 'working' && <Progress progress={outcome.progress} />}
      {outcome.kind === 'failed' && <Faults error={outcome.error} run={run} onRun={setRun} />}
      {outcome.kind === 'reported' &&
        ('preview' in outcome.report ? (
          <BookingsReport
            report={outcome.report}
            choices={run.choices}
            noMail={noMail}
            onNoMail={setNoMail}
            onChoose={(choices) => setRun({ ...run, choices })}
            onConfirm={confirm}
          />
        ) : (
          <CatalogueSummary report={outcome.report} onConfirm={() => confirm()} />
        ))}
    </Card>
  );
}
