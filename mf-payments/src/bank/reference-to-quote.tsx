import type { ReactNode } from 'react';
import { CopyButton } from './copy-button';
import styles from './reference-to-quote.module.css';

export function ReferenceToQuote({ reference }: { reference: string }): ReactNode {
  return (
    <div className={styles.reference}>
      <p>
        Please quote your booking reference <strong>{reference}</strong>
      </p>
      <CopyButton label="booking reference" text={reference} />
    </div>
  );
}
