import { callApi } from '@gangway/shared/client';
import {
  isPlaceOutdated,
  removeGuestCall,
  replaceGuestCall,
  type BodyOf,
  type OfficePassenger,
} from '@gangway/shared/contract';
import { ApiError, toast } from '@gangway/shared/platform';
import { TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useOfficeForm } from '../common/use-office-form';
import styles from './booking.module.css';
import type { BookingDialogProps } from './props';

type GuestProps = BookingDialogProps & { place: OfficePassenger; name: string };

const OUTDATED = 'This place has changed since the page was loaded. It is now shown as it stands.';

/** Acts on the guest whom the dialog showed on opening, and on nobody who has come since. */
function useGuestCall({ booking, onClose, onDone, ...props }: GuestProps) {
  const [{ place, name }] = useState(props);
  const hasSignedIn = place.status === 'signed-in';
  const params = { reference: booking.reference, passengerId: place.id };
  const seen = { tenure: place.tenure, clearDetails: hasSignedIn };

  async function finish(request: Promise<unknown>, message: string) {
    try {
      await request;
      onDone(message);
    } catch (error) {
      if (!(error instanceof ApiError && isPlaceOutdated(error.code))) throw error;
      toast.error(OUTDATED);
      onClose();
    }
  }

  return {
    name,
    hasSignedIn,
    remove: () =>
      finish(callApi(removeGuestCall, { params, body: seen }), `${name} is off the booking`),
    replaceWith: (newcomer: BodyOf<typeof replaceGuestCall>) =>
      finish(
        callApi(replaceGuestCall, { params, body: { ...newcomer, ...seen } }),
        `An invitation is on its way to ${newcomer.email}`,
      ),
  };
}

function Consequences({ name, hasSignedIn }: { name: string; hasSignedIn: boolean }) {
  return (
    <ul className={styles.points}>
      <li>
        {hasSignedIn
          ? `${name} loses the booking, and is emailed.`
          : `Any invitation to ${name} stops working.`}
      </li>
      <li>Their details are deleted for good.</li>
      <li>What they paid, and their seats on extras, stay on the booking.</li>
      <li>The lead is not emailed.</li>
    </ul>
  );
}

export function RemoveGuestDialog(props: GuestProps): ReactNode {
  const { remove, ...guest } = useGuestCall(props);
  const form = useOfficeForm(remove);
  return (
    <FormDialog
      title={`Remove ${guest.name}`}
      submitLabel="Remove guest"
      form={form}
      onClose={props.onClose}
    >
      <Consequences {...guest} />
      <p className={styles.aside}>
        The place stays, empty. To drop it, change the passenger count.
      </p>
    </FormDialog>
  );
}

export function ReplaceGuestDialog(props: GuestProps): ReactNode {
  const { replaceWith, ...guest } = useGuestCall(props);
  const form = useOfficeForm((entries) => {
    const newcomer = {
      firstName: textIn(entries, 'firstName'),
      lastName: textIn(entries, 'lastName'),
      email: textIn(entries, 'email'),
      samePerson: false,
    };
    return replaceWith(newcomer);
  });
  return (
    <FormDialog
      title={`Replace ${guest.name}`}
      submitLabel="Replace and invite"
      form={form}
      onClose={props.onClose}
    >
      <div className={styles.fields}>
        <TextField {...form.field('firstName')} label="First name" isOptional autoComplete="off" />
        <TextField {...form.field('lastName')} label="Last name" required autoComplete="off" />
      </div>
      <TextField
        {...form.field('email')}
        label="Email"
        type="email"
        hint="The new guest is invited in the lead’s name."
        required
        autoComplete="off"
      />
      <Consequences {...guest} />
    </FormDialog>
  );
}
