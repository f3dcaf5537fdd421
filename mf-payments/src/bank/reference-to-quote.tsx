import { t } from '@gangway/shared/domain';
import { tx } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';
import styles from './reference-to-quote.module.css';

export function ReferenceToQuote({ reference }: { reference: string }): ReactNode {
  return (
    <div className={styles.reference}>
      <p>
        {tx('Please quote your booking reference {reference}', {
          reference: <strong>{reference}</strong>,
        })}
      </p>
      <CopyButton label={t('booking reference')} text={reference} />
    </div>
  );
}
