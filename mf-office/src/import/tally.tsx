import { figure } from '@gangway/shared/domain';
import type { ReactNode } from 'react';
import styles from './import.module.css';

/** What an import does, in figures by their labels. */
export function Tally({ counts }: { counts: Record<string, number> }): ReactNode {
  return (
    <dl className={styles.tally}>
      {Object.entries(counts).map(([label, count]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{figure(count)}</dd>
        </div>
      ))}
    </dl>
  );
}
