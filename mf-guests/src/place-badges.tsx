import { isComplete, type Passenger } from '@gangway/shared/domain';
import { Badge } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

export function CompletenessBadge({ passenger }: { passenger: Passenger }): ReactNode {
  return isComplete(passenger) ? (
    <Badge tone="success">Complete</Badge>
  ) : (
    <Badge tone="warning">Incomplete</Badge>
  );
}

/** Whose place it is, where there is something to say. */
export function StandingBadge({ passenger }: { passenger: Passenger }): ReactNode {
  if (passenger.isLead) return <Badge tone="info">Lead Passenger</Badge>;
  if (passenger.status !== 'not-invited') return <Badge tone="info">Guest Invited</Badge>;
  return passenger.isReserved && <Badge tone="info">Reserved</Badge>;
}
