import type { ListedDeparture } from '@gangway/shared/contract';
import { Badge } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

export function ReadyBadge({ departure }: { departure: ListedDeparture }): ReactNode {
  const { ready, reserved = 0 } = departure;
  const passengers = departure.passengers - reserved;
  if (passengers === 0) return <Badge tone="info">No passengers</Badge>;
  return (
    <Badge tone={ready === passengers ? 'success' : 'warning'}>
      {ready} of {passengers} ready
    </Badge>
  );
}
