import { isComplete, type Passenger } from '@gangway/shared/domain';
import type { ReactNode } from 'react';
import styles from './readiness.module.css';

/** How far the whole group has come. */
export function Readiness({ passengers }: { passengers: readonly Passenger[] }): ReactNode {
  const ready = passengers.filter(isComplete).length;
  const total = passengers.length;
  return (
    <div className={styles.readiness}>
      <p>
        <strong>
          {ready} of {total}
        </strong>{' '}
        guests {ready === 1 ? 'is' : 'are'} ready to sail
      </p>
      <div className={styles.bar} aria-hidden>
        {passengers.map(({ id }, index) => (
          <span key={id} className={index < ready ? styles.ready : undefined} />
        ))}
      </div>
    </div>
  );
}
