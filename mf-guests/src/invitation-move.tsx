import { correctedEmail, type Passenger } from '@gangway/shared/domain';
import { bus, useSession } from '@gangway/shared/platform';
import { Button, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './invitation-actions.module.css';

/** Correcting a place's email does not move its invitation, so the lead is told who can see it. */
export function InvitationMove({ passenger }: { passenger: Passenger }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  if (isAdminView || passenger.status !== 'invited' || !passenger.invitedEmail) return null;
  if (!correctedEmail(passenger)) {
    return (
      <div className={styles.move}>
        <Notice tone="info">
          Whoever opens the invitation sent to <strong>{passenger.invitedEmail}</strong> will see
          these details. Withdraw it before you enter someone else’s.
        </Notice>
      </div>
    );
  }

  const move = () => bus.emit('dialog:requested', { dialog: 'invite', passengerId: passenger.id });
  return (
    <div className={styles.move}>
      <Notice
        tone="warning"
        role="status"
        action={
          <Button look="secondary" onClick={move}>
            Move invitation
          </Button>
        }
      >
        The invitation went to <strong>{passenger.invitedEmail}</strong>, and whoever gets mail
        there can still see these details.
      </Notice>
    </div>
  );
}
