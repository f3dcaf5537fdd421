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
  const keep = invitedEmail && email === correctedEmail(place) && (
    <Button look="secondary" onClick={() => onKeepAddress(invitedEmail)}>
      Keep that address
    </Button>
  );
  return (
    <Notice tone="info" action={keep}>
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
