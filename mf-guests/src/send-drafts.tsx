import { paths } from '@gangway/shared/contract';
import { fullName, t } from '@gangway/shared/domain';
import { Link, useSession } from '@gangway/shared/platform';
import { Notice, buttonClass, tx } from '@gangway/shared/ui';
import { useEffect, type ReactNode } from 'react';
import { placesWithEdits } from './autosave/edits';
import { outboxFor } from './autosave/outboxes';
import { useUnsentEdits } from './autosave/use-outbox';

/**
 * Sends what an earlier visit left unsent, whether or not the guest opens the form again, and
 * leads them there if someone has saved something else in the meantime.
 */
export default function SendDrafts(): ReactNode {
  const { viewer, summary, trips } = useSession((session) => session);
  const editsOf = useUnsentEdits();
  useEffect(() => {
    for (const place of placesWithEdits()) outboxFor(place).resume();
  }, [viewer?.id]);

  return placesWithEdits().map((place) => {
    const booking = [summary?.booking, ...trips].find((trip) => trip?.id === place.bookingId);
    const passenger = booking?.passengers.find(({ id }) => id === place.passengerId);
    if (!booking || !passenger || !editsOf(place).some((edit) => edit.isDisputed)) return null;
    const form = paths.passenger(booking.reference, passenger.id);
    if (location.pathname === form) return null;

    const choose = (
      <Link to={form} className={buttonClass('secondary')}>
        {t('Choose which to keep')}
      </Link>
    );
    return (
      <Notice key={passenger.id} tone="warning" role="alert" action={choose}>
        {tx(
          'Your change for {name} is not saved, because something else was saved in the meantime.',
          { name: <strong>{fullName(passenger) || t('a guest')}</strong> },
        )}
      </Notice>
    );
  });
}
