import type { ReactNode } from 'react';
import styles from './stack.module.css';

/** Sets cards one below the other. */
export function Stack({ children }: { children: ReactNode }): ReactNode {
  return <div className={styles.stack}>{children}</div>;
}
