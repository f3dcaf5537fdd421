import { callApi } from '@gangway/shared/client';
import { invitationToWire, messages, sendMailCall } from '@gangway/shared/contract';
import { correctedEmail, isChildOn, phrase, t, type Passenger } from '@gangway/shared/domain';
import { bus, describeFailure, toast, useSummary } from '@gangway/shared/platform';
import { Button, useAction } from '@gangway/shared/ui';
import { Pencil, Send, UserMinus, UserPlus, UserRoundPen } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './invitation-actions.module.css';
import { WithdrawDialog } from './withdraw-dialog';

const OPENERS = {
  'not-invited': { Icon: UserPlus, label: phrase('Invite Passenger') },
  invited: { Icon: Pencil, label: phrase('Correct') },
  'signed-in': { Icon: UserRoundPen, label: phrase('Replace guest') },
};

interface InvitationActionsProps {
  bookingId: number;
  passenger: Passenger;
  /** The id of what tells this place from the others. */
  describedBy: string;
}

/** What the lead can do about who holds a place. */
export function InvitationActions(props: InvitationActionsProps): ReactNode {
  const { bookingId, passenger } = props;
  const { id: passengerId, status, invitedEmail: email, firstName, lastName, details } = passenger;
  const { departure } = useSummary().booking;
  // The place as it stood when the lead chose it, which is what they are asked to confirm.
  const [withdrawing, setWithdrawing] = useState<Passenger | null>(null);
  const invite = () => bus.emit('dialog:requested', { dialog: 'invite', passengerId });

  const resend = useAction(async () => {
    if (!email || !lastName || correctedEmail(passenger)) return invite();
    try {
      const invitation = {
        bookingId,
        passengerId,
        email,
        firstName: firstName ?? '',
        lastName,
        resendOnly: true,
      };
      await callApi(sendMailCall, { body: invitationToWire(invitation) });
      toast.success(messages.invitationResent(email));
    } catch (error) {
      toast.error(describeFailure(error));
    }
    bus.emit('booking:changed');
  });

  // One button opens the form in every state, so it keeps the focus when the state changes.
  const opener = useRef<HTMLButtonElement>(null);
  const [withdrawals, setWithdrawals] = useState(0);
  // A withdrawal takes away the button that asked for it.
  useEffect(() => {
    if (withdrawals > 0) opener.current?.focus();
  }, [withdrawals]);

  const { Icon, label } = OPENERS[status];
  // They need no address, so an invitation is possible but not the next step.
  const isAccompanied =
    details?.contactViaLead === true || isChildOn(details?.dateOfBirth, departure.startDate);
  const isNextStep = status === 'not-invited' && !isAccompanied;
  const described = { 'aria-describedby': props.describedBy };
  return (
    <>
      <div className={isNextStep ? styles.invite : styles.manage}>
        {status === 'invited' && (
          <Button look="plain" {...described} isLoading={resend.isPending} onClick={resend.run}>
            <Send /> {t('Resend')}
          </Button>
        )}
        <Button
          ref={opener}
          look={isNextStep ? 'secondary' : 'plain'}
          {...described}
          onClick={invite}
        >
          <Icon /> {t(label)}
        </Button>
        {status !== 'not-invited' && (
          <Button look="plain" {...described} onClick={() => setWithdrawing(passenger)}>
            <UserMinus /> {status === 'invited' ? t('Withdraw') : t('Remove guest')}
          </Button>
        )}
      </div>
      {withdrawing && (
        <WithdrawDialog
          bookingId={bookingId}
          passenger={withdrawing}
          onClose={() => setWithdrawing(null)}
          onWithdrawn={() => setWithdrawals(withdrawals + 1)}
        />
      )}
    </>
  );
}
