import { correctedEmail, fullName, t, type Passenger } from '@gangway/shared/domain';
import { Button, Notice, tx } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

interface ConsequencesProps {
  place: Passenger;
  /** The address that the form holds now. */
  email: string;
  onKeepAddress: (email: string) => void;
}

/** What sending this invitation does to whoever has the place now. */
export function Consequences({ place, email, onKeepAddress }: ConsequencesProps): ReactNode {
  const { status, invitedEmail } = place;
  if (status === 'signed-in') {
    return (
      <Notice tone="warning">
        {tx(
          '{name} will lose access to this booking, and all their details will be deleted for good. We will tell them by email. Payments they have made stay on the booking.',
          { name: <strong>{fullName(place) || t('This guest')}</strong> },
        )}
      </Notice>
    );
  }
  if (invitedEmail && email === correctedEmail(place)) {
    const keep = (
      <Button look="plain" onClick={() => onKeepAddress(invitedEmail)}>
        {t('Use the first address')}
      </Button>
    );
    return (
      <Notice tone="info" action={keep}>
        {tx(
          'The invitation went to {first}. Send it to {second} instead, and the first link stops working.',
          { first: <strong>{invitedEmail}</strong>, second: <strong>{email}</strong> },
        )}
      </Notice>
    );
  }
  return (
    <Notice tone="info">
      {t('The person you invite will see what has been entered for this place.')}
      {invitedEmail && (
        <>
          {' '}
          {tx('With a new address, the link sent to {address} stops working.', {
            address: <strong>{invitedEmail}</strong>,
          })}
        </>
      )}
    </Notice>
  );
}
