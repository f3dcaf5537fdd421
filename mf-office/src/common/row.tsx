import type { ReactNode } from 'react';
import styles from './row.module.css';

/** Sets buttons or badges side by side, on as many lines as they need. */
export function Row({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.row}>{children}</div>;
}
