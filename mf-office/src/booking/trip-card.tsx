import { finishDate, formatDate } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Card, Fact, Facts, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ActionDialog } from '../kit/action-form';
import { officePaths } from '../kit/office-paths';
import { Row } from '../kit/row';
import { changeBooking } from './booking-calls';
import styles from './booking.module.css';
import type { CardProps, DeedProps } from './deed';
import { DeedButton } from './deed-button';
import { editedOnly, textIn } from './entries';
import { SailingFields, sailingIn } from './sailing-fields';
import { useFields } from './use-fields';

function DepartureDialog({ booking, onClose, onDone }: DeedProps) {
  const { field, send } = useFields();
  const hasSeats = booking.extras.some(({ status }) => status === 'paid');
  const submit = (entries: FormData, isSure: boolean) =>
    send(async () => {
      await changeBooking(booking.reference, { ...sailingIn(entries), askFirst: !isSure });
      onDone('The departure is saved');
    });
  return (
    <ActionDialog title="Change departure" submitLabel="Save" onSubmit={submit} onClose={onClose}>
      <SailingFields field={field} current={booking} />
      <p className={styles.aside}>
        The balance&rsquo;s due date moves with the trip, unless it was set for this booking.{' '}
        {hasSeats && 'Seats on extras move too, if the new departure has room. '}
        The guests are not emailed.
      </p>
    </ActionDialog>
  );
}

function PlacesDialog({ booking: { reference, passengers }, onClose, onDone }: DeedProps) {
  const { field, send } = useFields();
  const shown = {
    passengers: passengers.length,
    reserved: passengers.filter(({ isReserved }) => isReserved).length,
  };
  const submit = (entries: FormData) =>
    send(async () => {
      const count = (name: string) => Number(textIn(entries, name));
      const entered = { passengers: count('passengers'), reserved: count('reserved') };
      await changeBooking(reference, editedOnly(entered, shown));
      onDone('The number of passengers is saved');
    });
  return (
    <ActionDialog
      title="Change passenger count"
      submitLabel="Save"
      onSubmit={submit}
      onClose={onClose}
    >
      <TextField
        {...field('passengers')}
        label="Passengers"
        hint="Only empty places can be dropped. The price stays as it is."
        inputMode="numeric"
        required
        defaultValue={shown.passengers}
      />
      <TextField
        {...field('reserved')}
        label="Reserved places"
        hint="How many of them need no details and take no invitation."
        inputMode="numeric"
        defaultValue={shown.reserved}
      />
    </ActionDialog>
  );
}

export function TripCard(props: CardProps): ReactNode {
  const { brand, route, departure, className, passengers } = props.booking;
  return (
    <Card title="Trip" className={styles.card}>
      <Facts>
        <Fact label="Route">{route.name}</Fact>
        <Fact label="Departure">
          <Link to={officePaths.departure(departure.id)}>
            {formatDate(departure.startDate, 'long')}
          </Link>
        </Fact>
        <Fact label="Finish">{formatDate(finishDate(departure), 'long')}</Fact>
        <Fact label={brand.fleetLabel}>
          {[className, departure.boat].filter(Boolean).join(', ') || 'Not named yet'}
        </Fact>
        <Fact label="Passengers">{passengers.length}</Fact>
      </Facts>
      <Row>
        <DeedButton
          {...props}
          label="Change departure"
          dialog={(deed) => <DepartureDialog {...deed} />}
        />
        <DeedButton
          {...props}
          label="Change passenger count"
          dialog={(deed) => <PlacesDialog {...deed} />}
        />
      </Row>
    </Card>
  );
}
