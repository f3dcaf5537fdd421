import type { ReactNode } from 'react';
import styles from './aside.module.css';

/** A quiet line of explanation. */
export function Aside({ children }: { children: ReactNode }): ReactNode {
  return <p className={styles.aside}>{children}</p>;
}
