import { callApi } from '@gangway/shared/client';
import { cancelBookingCall, reinstateBookingCall } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ConfirmDialog } from '../common/confirm-dialog';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useOfficeForm } from '../common/use-office-form';
import styles from './booking.module.css';
import { changeBooking } from './change-booking';
import type { BookingDialogProps } from './props';

export function HoldDialog({ booking, onClose, onDone }: BookingDialogProps): ReactNode {
  const isOnHold = !booking.isOnHold;
  const label = isOnHold ? 'Put on hold' : 'Take off hold';
  const form = useOfficeForm(async () => {
    await changeBooking(booking.reference, { isOnHold });
    onDone(isOnHold ? 'The booking is on hold' : 'The booking is off hold');
  });
  return (
    <FormDialog title={label} submitLabel={label} form={form} onClose={onClose}>
      <p>
        {isOnHold
          ? 'Its guests will see their dates and price as “To be confirmed”. They cannot pay or buy extras, and get no reminders. Seats that they have bought stay theirs.'
          : 'Its guests will see their dates and price again, and be asked for whatever is due. Check the departure and the due dates first.'}
      </p>
    </FormDialog>
  );
}

export function CancelDialog({ booking, onClose, onDone }: BookingDialogProps): ReactNode {
  const { reference, extras } = booking;
  const form = useOfficeForm(async (entries) => {
    const body = { reason: textIn(entries, 'reason') };
    await callApi(cancelBookingCall, { params: { reference }, body });
    onDone('The booking is cancelled');
  });
  return (
    <FormDialog
      title={`Cancel ${reference}?`}
      submitLabel="Cancel booking"
      closeLabel="Keep booking"
      form={form}
      onClose={onClose}
    >
      <p>If the guests may yet travel, put the booking on hold instead.</p>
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
    </FormDialog>
  );
}

export function ReinstateDialog({
  reference,
  onClose,
}: {
  reference: string;
  onClose: () => void;
}): ReactNode {
  async function act() {
    const { warnings = [] } = await callApi(reinstateBookingCall, { params: { reference } });
    for (const warning of warnings) toast.error(warning);
  }
  return (
    <ConfirmDialog
      title={`Reinstate ${reference}?`}
      submitLabel="Reinstate"
      done="The booking is reinstated"
      {...{ act, onClose }}
    >
      <p>
        Its guests can pay and change their details again, and its reminders start again. What was
        refunded is owed again. No email tells them.
      </p>
    </ConfirmDialog>
  );
}
