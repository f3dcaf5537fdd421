import type { ReactNode } from 'react';
import styles from './frame.module.css';
import { LoadFailure } from './load-failure';

/** For when the shell itself cannot run, so it uses neither the router nor the session. */
export function LastResort({ message }: { message: string }): ReactNode {
  return (
    <>
      <div className="frame-banner" />
      <main className={`${styles.columns} ${styles.narrow}`}>
        <LoadFailure message={message} onRetry={() => location.reload()} />
      </main>
    </>
  );
}
