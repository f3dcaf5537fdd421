import { correctedEmail, t, type Passenger } from '@gangway/shared/domain';
import { bus, useSession } from '@gangway/shared/platform';
import { Button, Notice, tx } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './invitation-actions.module.css';

/** Correcting a place's email does not move its invitation, so the lead is told who can see it. */
export function InvitationMove({ passenger }: { passenger: Passenger }): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  if (isAdminView || passenger.status !== 'invited' || !passenger.invitedEmail) return null;
  const address = <strong>{passenger.invitedEmail}</strong>;
  if (!correctedEmail(passenger)) {
    return (
      <div className={styles.move}>
        <Notice tone="info">
          {tx(
            'Whoever opens the invitation sent to {address} will see these details. Withdraw it before you enter someone else’s.',
            { address },
          )}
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
            {t('Move invitation')}
          </Button>
        }
      >
        {tx(
          'The invitation went to {address}, and whoever gets mail there can still see these details.',
          { address },
        )}
      </Notice>
    </div>
  );
}
