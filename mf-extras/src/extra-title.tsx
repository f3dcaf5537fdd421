import { t, type Extra } from '@gangway/shared/domain';
import type { ReactNode } from 'react';
import styles from './extra-title.module.css';

export function ExtraTitle({ extra }: { extra: Extra }): ReactNode {
  return (
    <hgroup className={styles.title}>
      <p>{t('OPTIONAL EXTRAS')}</p>
      <h3>{extra.name}</h3>
    </hgroup>
  );
}
