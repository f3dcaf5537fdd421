import type { ImportProgress } from '@gangway/shared/contract';
import { figure } from '@gangway/shared/domain';
import { useId, type ReactNode } from 'react';
import styles from './import.module.css';

const PHASES = { reading: 'Reading', checking: 'Checking', writing: 'Importing' };

/** `progress` is null until the server has the whole file. */
export function Progress({ progress }: { progress: ImportProgress | null }): ReactNode {
  const id = useId();
  const { rows, total } = progress ?? {};
  return (
    <div className={styles.progress}>
      <p>
        <strong id={id} role="status">
          {progress ? PHASES[progress.phase] : 'Sending the file'}
        </strong>{' '}
        {rows ? `${figure(rows)}${total ? ` of ${figure(total)}` : ''} rows` : null}
      </p>
      <progress aria-labelledby={id} {...(total ? { value: rows, max: total } : {})} />
    </div>
  );
}
