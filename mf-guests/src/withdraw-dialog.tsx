import { callApi } from '@gangway/shared/client';
import {
  isPlaceOutdated,
  messages,
  withdrawInvitationCall,
  type Withdrawal,
} from '@gangway/shared/contract';
import { fullName, t, type Passenger } from '@gangway/shared/domain';
import { ApiError, bus, describeFailure, toast } from '@gangway/shared/platform';
import { Button, Dialog, tx, useAction } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './withdraw-dialog.module.css';

interface WithdrawDialogProps {
  bookingId: number;
  passenger: Passenger;
  onClose: () => void;
  onWithdrawn: () => void;
}

export function WithdrawDialog(props: WithdrawDialogProps): ReactNode {
  const { bookingId, passenger, onClose } = props;
  const hasAccepted = passenger.status === 'signed-in';
  const action = hasAccepted ? t('Remove guest') : t('Withdraw invitation');

  const withdraw = useAction(async () => {
    try {
      const body: Withdrawal = {
        bookingId,
        passengerId: passenger.id,
        tenure: passenger.tenure,
        clearDetails: hasAccepted,
      };
      await callApi(withdrawInvitationCall, { body });
      toast.success(hasAccepted ? messages.guestRemoved : messages.invitationWithdrawn);
      props.onWithdrawn();
      onClose();
    } catch (error) {
      toast.error(describeFailure(error));
      if (error instanceof ApiError && isPlaceOutdated(error.code)) onClose();
    }
    bus.emit('booking:changed');
  });

  const name = <strong>{fullName(passenger) || t('This guest')}</strong>;
  return (
    <Dialog title={hasAccepted ? t('Remove guest?') : t('Withdraw invitation?')} onClose={onClose}>
      {hasAccepted ? (
        <>
          <p>
            {tx(
              '{name} will lose access to this booking, and all their details will be deleted for good. We will tell them by email.',
              { name },
            )}
          </p>
          <p>{t('The place and any payments they have made stay on the booking.')}</p>
        </>
      ) : (
        <>
          <p>
            {tx(
              '{name} will not be able to open this booking, and the link we sent stops working.',
              { name },
            )}
          </p>
          <p>{t('The place stays on the booking, with the details that you have entered.')}</p>
        </>
      )}
      <div className={styles.actions}>
        <Button isLoading={withdraw.isPending} onClick={withdraw.run}>
          {action}
        </Button>
        <Button look="secondary" onClick={onClose}>
          {t('Cancel')}
        </Button>
      </div>
    </Dialog>
  );
}
