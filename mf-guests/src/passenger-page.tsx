import { t } from '@gangway/shared/domain';
import { useRouteParams, useSummary } from '@gangway/shared/platform';
import { EmptyState } from '@gangway/shared/ui';
import { UserSearch } from 'lucide-react';
import type { ReactNode } from 'react';
import { BackToGuests } from './back-to-guests';
import { CancelledPlace } from './cancelled-place';
import { PassengerForm } from './form/passenger-form';
import { ReadOnlyPlace } from './read-only-place';

export default function PassengerPage(): ReactNode {
  const { booking } = useSummary();
  const { passenger: id } = useRouteParams();
  const passenger = booking.passengers.find((place) => String(place.id) === id);

  if (!passenger) {
    return (
      <EmptyState icon={UserSearch} title={t('We could not find this guest')}>
        <p>{t('The link may be out of date, or belong to another booking.')}</p>
        <BackToGuests reference={booking.reference} />
      </EmptyState>
    );
  }
  const { details } = passenger;
  if (!details) return <ReadOnlyPlace booking={booking} passenger={passenger} />;
  if (booking.isCancelled) return <CancelledPlace booking={booking} details={details} />;
  // Each person gets a new form, which holds nothing that was typed for the last.
  const person = `${passenger.id}:${passenger.tenure}`;
  return <PassengerForm key={person} {...{ booking, passenger }} stored={details} />;
}
