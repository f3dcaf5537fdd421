import { Facts } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './figures.module.css';

/** `Facts` whose values stay in one column on a phone, as on a bill: the labels wrap instead. */
export function Figures({ children }: { children: ReactNode }): ReactNode {
  return (
    <div className={styles.figures}>
      <Facts>{children}</Facts>
    </div>
  );
}
