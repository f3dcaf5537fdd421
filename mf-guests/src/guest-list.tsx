import { paths } from '@gangway/shared/contract';
import { owesTerms, t, tn, type Booking } from '@gangway/shared/domain';
import { Link, useSummary } from '@gangway/shared/platform';
import { Card, Notice, PageHeading, buttonClass } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import styles from './guest-list.module.css';
import { GuestRow } from './guest-row';
import { Readiness } from './readiness';

function TermsNotice({ booking: { reference, passengers } }: { booking: Booking }) {
  if (passengers.every(({ unacceptedTerms }) => !unacceptedTerms)) return null;
  const owing = passengers.filter(owesTerms).length;
  const link = (
    <Link to={paths.booking(reference, 'terms')} className={buttonClass('secondary')}>
      {t('See the terms')}
    </Link>
  );
  return (
    <Notice tone={owing > 0 ? 'warning' : 'success'} action={link}>
      {owing > 0
        ? tn(
            owing,
            '{count} guest still has terms to accept.',
            '{count} guests still have terms to accept.',
          )
        : t('Everyone has accepted the terms.')}
    </Notice>
  );
}

export default function GuestList(): ReactNode {
  const { booking } = useSummary();
  return (
    <Card>
      <PageHeading title={t('Guests Details')} route={booking.route} />
      {!booking.isCancelled && (
        <>
          <Notice tone="info">
            {t(
              'Every guest needs a unique email address. Only children and guests reached through the lead can do without.',
            )}
          </Notice>
          <Readiness booking={booking} />
          <TermsNotice booking={booking} />
        </>
      )}
      <ul className={styles.list} aria-label={t('Guests')}>
        {booking.passengers.map((passenger, index) => (
          <GuestRow key={passenger.id} booking={booking} passenger={passenger} number={index + 1} />
        ))}
      </ul>
    </Card>
  );
}
