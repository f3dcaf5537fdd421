import { t } from '@gangway/shared/domain';
import { Card } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './account.module.css';

export function GuestNotes({ notes }: { notes: string[] }): ReactNode {
  if (notes.length === 0) return null;
  return (
    <Card title={t('Notes')}>
      <ul className={styles.notes}>
        {notes.map((note, index) => (
          <li key={index}>{note}</li>
        ))}
      </ul>
    </Card>
  );
}
