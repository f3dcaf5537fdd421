import { finishDate, formatDate } from '@gangway/shared/domain';
import { Link } from '@gangway/shared/platform';
import { Card, Fact, Facts, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { editedOnly, textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { officePaths } from '../common/office-paths';
import { Row } from '../common/row';
import { useOfficeForm } from '../common/use-office-form';
import styles from './booking.module.css';
import { changeBooking } from './change-booking';
import { DialogButton } from './dialog-button';
import type { CardProps, BookingDialogProps } from './props';
import { SailingFields, sailingIn } from './sailing-fields';

function DepartureDialog({ booking, onClose, onDone }: BookingDialogProps) {
  const hasSeats = booking.extras.some(({ status }) => status === 'paid');
  const form = useOfficeForm(async (entries, isConfirmed) => {
    await changeBooking(booking.reference, { ...sailingIn(entries), askFirst: !isConfirmed });
    onDone('The departure is saved');
  });
  return (
    <FormDialog title="Change departure" submitLabel="Save" form={form} onClose={onClose}>
      <SailingFields field={form.field} current={booking} />
      <p className={styles.aside}>
        The balance&rsquo;s due date moves with the trip, unless it was set for this booking.{' '}
        {hasSeats && 'Seats on extras move too, if the new departure has room. '}
        The guests are not emailed.
      </p>
    </FormDialog>
  );
}

function PlacesDialog({ booking: { reference, passengers }, onClose, onDone }: BookingDialogProps) {
  const shown = {
    passengers: passengers.length,
    reserved: passengers.filter(({ isReserved }) => isReserved).length,
  };
  const form = useOfficeForm(async (entries) => {
    const count = (name: string) => Number(textIn(entries, name));
    const entered = { passengers: count('passengers'), reserved: count('reserved') };
    await changeBooking(reference, editedOnly(entered, shown));
    onDone('The number of passengers is saved');
  });
  return (
    <FormDialog title="Change passenger count" submitLabel="Save" form={form} onClose={onClose}>
      <TextField
        {...form.field('passengers')}
        label="Passengers"
        hint="Only empty places can be dropped. The price stays as it is."
        inputMode="numeric"
        required
        defaultValue={shown.passengers}
      />
      <TextField
        {...form.field('reserved')}
        label="Reserved places"
        hint="How many of them need no details and take no invitation."
        inputMode="numeric"
        defaultValue={shown.reserved}
      />
    </FormDialog>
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
        <DialogButton
          {...props}
          label="Change departure"
          dialog={(dialog) => <DepartureDialog {...dialog} />}
        />
        <DialogButton
          {...props}
          label="Change passenger count"
          dialog={(dialog) => <PlacesDialog {...dialog} />}
        />
      </Row>
    </Card>
  );
}
