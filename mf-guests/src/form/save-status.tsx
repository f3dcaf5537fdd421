import { Spinner } from '@gangway/shared/ui';
import { CloudAlert, CloudCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import { isSendable } from '../autosave/edits';
import type { OutboxState } from '../autosave/outbox';
import styles from './save-status.module.css';

const LOOKS = {
  Saving: { Icon: Spinner, className: styles.saving },
  Saved: { Icon: CloudCheck, className: styles.saved },
  'Not saved yet': { Icon: CloudAlert, className: styles.waiting },
};

function statusOf({ edits, result, wasEdited }: OutboxState): keyof typeof LOOKS | null {
  if (edits.length === 0) return wasEdited ? 'Saved' : null;
  return edits.some(isSendable) && result !== 'unanswered' ? 'Saving' : 'Not saved yet';
}

export function SaveStatus({ state }: { state: OutboxState }): ReactNode {
  const status = statusOf(state);
  const look = status && LOOKS[status];
  return (
    <div role="status" aria-label="Autosave">
      {look && (
        <span className={look.className}>
          <look.Icon /> {status}
        </span>
      )}
    </div>
  );
}
