import type { BrandLook } from '@gangway/shared/domain';
import { Sailboat } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './brand-mark.module.css';

export function BrandMark({ brand }: { brand: BrandLook | null }): ReactNode {
  return (
    <span className={styles.mark}>
      {brand?.logoUrl ? (
        <img className={styles.logo} src={brand.logoUrl} alt="" width="40" height="40" />
      ) : (
        <span className={styles.stand}>
          <Sailboat />
        </span>
      )}
      {/* eslint-disable-next-line words/bare -- A name. */}
      <span className={styles.name}>{brand?.name ?? 'Gangway'}</span>
    </span>
  );
}
