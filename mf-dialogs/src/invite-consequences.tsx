import { correctedEmail, fullName, type Passenger } from '@gangway/shared/domain';
import { Button, Notice } from '@gangway/shared/ui';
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
        <strong>{fullName(place) || 'This guest'}</strong> will lose access to this booking, and all
        their details will be deleted for good. We will tell them by email. Payments they have made
        stay on the booking.
      </Notice>
    );
  }
  if (invitedEmail && email === correctedEmail(place)) {
    const keep = (
      <Button look="plain" onClick={() => onKeepAddress(invitedEmail)}>
        Use the first address
      </Button>
    );
    return (
      <Notice tone="info" action={keep}>
        The invitation went to <strong>{invitedEmail}</strong>. Send it to <strong>{email}</strong>{' '}
        instead, and the first link stops working.
      </Notice>
    );
  }
  return (
    <Notice tone="info">
      The person you invite will see what has been entered for this place.
      {invitedEmail && (
        <>
          {' '}
          With a new address, the link sent to <strong>{invitedEmail}</strong> stops working.
        </>
      )}
    </Notice>
  );
}
