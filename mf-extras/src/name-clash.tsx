import { t } from '@gangway/shared/domain';
import { Button, Notice, tx } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './name-clash.module.css';

interface NameClashProps {
  theirs: string;
  onKeepTheirs: () => void;
  onKeepMine: () => void;
}

export function NameClash({ theirs, onKeepTheirs, onKeepMine }: NameClashProps): ReactNode {
  const choices = (
    <div className={styles.choices}>
      <Button look="plain" onClick={onKeepTheirs}>
        {t('Keep theirs')}
      </Button>
      <Button look="plain" onClick={onKeepMine}>
        {t('Keep mine')}
      </Button>
    </div>
  );
  return (
    <Notice tone="warning" role="status" action={choices}>
      {tx('Someone else has just changed this name to {name}.', {
        name: <strong>{theirs}</strong>,
      })}
    </Notice>
  );
}
