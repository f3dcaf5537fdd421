import { MAX_TEXT_LENGTH } from '@gangway/shared/domain';
import { api } from '@gangway/shared/platform';
import { TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ActionDialog } from '../kit/action-form';
import { bookingCall, changeBooking } from './booking-calls';
import styles from './booking.module.css';
import type { DeedProps } from './deed';
import { textIn } from './entries';

export function HoldDialog({ booking, onClose, onDone }: DeedProps): ReactNode {
  const isOnHold = !booking.isOnHold;
  const label = isOnHold ? 'Put on hold' : 'Take off hold';
  async function submit() {
    await changeBooking(booking.reference, { isOnHold });
    onDone(isOnHold ? 'The booking is on hold' : 'The booking is off hold');
  }
  return (
    <ActionDialog title={label} submitLabel={label} onSubmit={submit} onClose={onClose}>
      <p>
        {isOnHold
          ? 'Its guests will see their dates and price as “To be confirmed”. They cannot pay or buy extras, and get no reminders. Seats that they have bought stay theirs.'
          : 'Its guests will see their dates and price again, and be asked for whatever is due. Check the departure and the due dates first.'}
      </p>
    </ActionDialog>
  );
}

export function CancelDialog({ booking, onClose, onDone }: DeedProps): ReactNode {
  const { reference, extras } = booking;
  async function submit(entries: FormData) {
    await api.post(`${bookingCall(reference)}/cancel`, { reason: textIn(entries, 'reason') });
    onDone('The booking is cancelled');
  }
  return (
    <ActionDialog
      title={`Cancel ${reference}?`}
      submitLabel="Cancel booking"
      closeLabel="Keep booking"
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        <strong>This cannot be undone.</strong> If the guests may yet travel, put the booking on
        hold instead.
      </p>
      <ul className={styles.points}>
        <li>Its guests can still read it, but not pay or change anything.</li>
        <li>Its mail stops. No email tells them of the cancellation.</li>
        {extras.some(({ status }) => status === 'paid') && (
          <li>Its seats on extras go back on sale.</li>
        )}
        <li>Nothing is refunded until you refund it from the ledger.</li>
      </ul>
      <TextField
        label="Reason"
        name="reason"
        isOptional
        hint="For the activity log. Guests do not see it."
        maxLength={MAX_TEXT_LENGTH}
        autoComplete="off"
      />
    </ActionDialog>
  );
}
