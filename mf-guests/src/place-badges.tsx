import { isEmptyReserved, t, type Passenger } from '@gangway/shared/domain';
import { Badge } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

export function CompletenessBadge(props: { passenger: Passenger; isComplete: boolean }): ReactNode {
  if (isEmptyReserved(props.passenger)) return null;
  return props.isComplete ? (
    <Badge tone="success">{t('Complete')}</Badge>
  ) : (
    <Badge tone="warning">{t('Incomplete')}</Badge>
  );
}

/** Whose place it is, and how far its invitation has come. */
export function StandingBadge({ passenger }: { passenger: Passenger }): ReactNode {
  if (passenger.isLead) return <Badge tone="info">{t('Lead Passenger')}</Badge>;
  if (passenger.status === 'not-invited') {
    return <Badge tone="info">{passenger.isReserved ? t('Reserved') : t('Not invited')}</Badge>;
  }
  return (
    <>
      <Badge tone="info">{t('Guest Invited')}</Badge>{' '}
      {passenger.status === 'signed-in' ? (
        <Badge tone="success">{t('Signed in')}</Badge>
      ) : (
        <Badge tone="warning">{t('Not signed in yet')}</Badge>
      )}
    </>
  );
}
