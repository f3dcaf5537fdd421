import {
  formatDate,
  fullName,
  t,
  type Booking,
  type Passenger,
  type PassengerDetails,
  type PassengerField,
  type PlainDate,
} from '@gangway/shared/domain';
import { toast, useSession } from '@gangway/shared/platform';
import { Button, Notice } from '@gangway/shared/ui';
import { Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFormContext } from 'react-hook-form';
import { entriesFrom, type Entries } from './entries';
import { KIN, lastTripWith } from './reuse';
import { usePassengerForm } from './use-field';

/** The details so far. What has been typed, and is not valid yet, is the guest's too. */
function useEntered(): PassengerDetails {
  const { details, leftEdits } = usePassengerForm();
  const typed = leftEdits.filter(({ value }) => value === undefined);
  return { ...details, ...Object.fromEntries(typed.map(({ field, entry }) => [field, entry])) };
}

/** Fills fields in as if they had been typed, so they are saved in the same way. */
function useTake() {
  const { setValue } = useFormContext<Entries>();
  const { noteChange } = usePassengerForm();
  return (source: PassengerDetails, fields: PassengerField[]) => {
    const entries = entriesFrom(source);
    for (const field of fields) {
      setValue(field, entries[field]);
      noteChange(field);
    }
  };
}

export function FromLastTrip({
  booking,
  today,
}: {
  booking: Booking;
  today: PlainDate;
}): ReactNode {
  const trips = useSession((session) => session.trips);
  const take = useTake();
  const offer = lastTripWith(trips, booking, useEntered(), today);
  if (!offer) return null;
  const { trip, source, fields } = offer;

  function accept() {
    take(source, fields);
    toast.success(t('Filled in. Please check that it is all still right.'));
  }
  return (
    <Notice
      tone="info"
      action={
        <Button look="secondary" onClick={accept}>
          {t('Use my details')}
        </Button>
      }
    >
      {t('We have your details from {trip}, {date}. They fill only what is empty here.', {
        trip: trip.route.name,
        date: formatDate(trip.departure.startDate, 'short'),
      })}
    </Notice>
  );
}

/** Offers each next of kin that the viewer has entered for someone else on the booking. */
export function SharedKin({
  booking,
  passenger,
}: {
  booking: Booking;
  passenger: Passenger;
}): ReactNode {
  const details = useEntered();
  const take = useTake();
  if (KIN.some((field) => details[field])) return null;
  const others = booking.passengers.flatMap(({ id, details: source }) =>
    id !== passenger.id && source?.kinName ? source : [],
  );
  const distinct = others.filter(
    (source, at) => others.findIndex(({ kinName }) => kinName === source.kinName) === at,
  );

  return distinct.map((source) => (
    // The same person may be a mother to one and a wife to another.
    <Button
      key={source.kinName}
      look="secondary"
      onClick={() =>
        take(
          source,
          KIN.filter((field) => field !== 'kinRelationship'),
        )
      }
    >
      <Copy />{' '}
      {t('Use {kin}, as for {guest}', {
        kin: source.kinName ?? '',
        guest: fullName(source) || t('another guest'),
      })}
    </Button>
  ));
}
