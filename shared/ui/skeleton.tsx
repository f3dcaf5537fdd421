import type { ReactNode } from 'react';
import { t } from '../domain';
import { Card } from './card';
import styles from './skeleton.module.css';

/** Holds a card's place while it loads. */
export function Skeleton(): ReactNode {
  return (
    <Card>
      <div className={styles.lines} role="status" aria-label={t('Loading')}>
        <span />
        <span />
        <span />
        <span />
      </div>
    </Card>
  );
}
