import { REQUIRED_IMPORT_COLUMNS } from '@gangway/shared/contract';
import { Card, Notice } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { Heading } from '../common/heading';
import { useIsAdmin } from '../common/use-is-admin';
import { FileDrop } from './file-drop';
import { ImportRun } from './import-run';
import styles from './import.module.css';
import { isImage, readFiles, type Reading } from './read-files';

function Guide() {
  return (
    <div className={styles.guide}>
      <section>
        <h2>Bookings, as CSV or XLSX</h2>
        <p>
          One row for each booking. Import the file again whenever it changes: only the cells that
          have changed are applied. It needs these columns, in any order:
        </p>
        <p className={styles.quiet}>{REQUIRED_IMPORT_COLUMNS.join(', ')}</p>
      </section>
      <section>
        <h2>The catalogue, as JSON</h2>
        <p>
          Brands with their routes, extras, bank accounts, questions and surveys. Import it before
          its bookings, and choose its logos and backgrounds along with it.
        </p>
      </section>
    </div>
  );
}

export function ImportPage(): ReactNode {
  const [chosen, setChosen] = useState<{ files: File[]; reading: Reading }>();
  const isAdmin = useIsAdmin();
  const reading = chosen?.reading;
  const missing = reading && 'missing' in reading ? reading.missing : undefined;
  const upload = reading && 'upload' in reading ? reading.upload : undefined;

  async function choose(added: File[]) {
    const files = chosen && missing && added.every(isImage) ? [...chosen.files, ...added] : added;
    const isRefused = !isAdmin && files.some(({ name }) => /\.json$/i.test(name));
    setChosen({
      files,
      reading: isRefused
        ? { problem: 'Only an admin can import the catalogue.' }
        : await readFiles(files),
    });
  }

  return (
    <>
      <Card>
        <Heading title="Import" subtitle="Bookings from a spreadsheet, or the catalogue" />
        {reading && 'problem' in reading && (
          <Notice tone="danger" role="alert">
            <span className={styles.text}>{reading.problem}</span>
          </Notice>
        )}
        {missing && (
          <Notice tone="warning" role="alert">
            <span className={styles.text}>The catalogue also needs {missing.join(', ')}.</span>
          </Notice>
        )}
        {!upload && (
          <>
            <FileDrop
              accept=".csv,.tsv,.txt,.xlsx,.json,.svg,.png,.jpg,.jpeg,.webp"
              label={missing ? 'Add its images' : 'Choose a file'}
              onFiles={(files) => void choose(files)}
            />
            <Guide />
          </>
        )}
      </Card>
      {upload && <ImportRun upload={upload} onLeave={() => setChosen(undefined)} />}
    </>
  );
}
