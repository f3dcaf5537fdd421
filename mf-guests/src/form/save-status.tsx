import { phrase, t } from '@gangway/shared/domain';
import { Spinner } from '@gangway/shared/ui';
import { CloudAlert, CloudCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { isSendable } from '../autosave/edits';
import type { OutboxState } from '../autosave/outbox';
import styles from './save-status.module.css';

const LOOKS = {
  saving: { label: phrase('Saving'), Icon: Spinner, className: styles.saving },
  saved: { label: phrase('Saved'), Icon: CloudCheck, className: styles.saved },
  waiting: { label: phrase('Not saved yet'), Icon: CloudAlert, className: styles.waiting },
};

function statusOf({ edits, result, wasEdited }: OutboxState): keyof typeof LOOKS | null {
  if (edits.length === 0) return wasEdited ? 'saved' : null;
  return edits.some(isSendable) && result !== 'unanswered' ? 'saving' : 'waiting';
}

export function SaveStatus({ state }: { state: OutboxState }): ReactNode {
  const status = statusOf(state);
  const look = status && LOOKS[status];
  return (
    <div role="status" aria-label={t('Autosave')}>
      {look && (
        <span className={look.className}>
          <look.Icon /> {t(look.label)}
        </span>
      )}
    </div>
  );
}
