import type { ReactNode } from 'react';
import { BrandMark } from './brand-mark';
import styles from './frame.module.css';
import { LoadFailure } from './load-failure';

/** For when the shell itself cannot run, so it uses neither the router nor the session. */
export function FatalErrorPage({ message }: { message: string }): ReactNode {
  return (
    <div className={styles.frame}>
      <header className="frame-bar">
        <div className={styles.bar}>
          <BrandMark brand={null} />
        </div>
      </header>
      <div className="frame-banner" />
      <main className={`${styles.columns} ${styles.narrow}`}>
        <LoadFailure message={message} onRetry={() => location.reload()} />
      </main>
    </div>
  );
}
