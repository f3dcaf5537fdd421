import { invitationToWire, messages } from '@gangway/shared/contract';
import { fullName, takesInvitations, type Passenger } from '@gangway/shared/domain';
import { ApiError, api, bus, toast, useDialog, useSummary } from '@gangway/shared/platform';
import { Dialog, Notice, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import * as z from 'zod/mini';
import { Aside } from './form/aside';
import { Form } from './form/form';
import { repeats, requiredEmail, requiredLine } from './form/rules';
import { useDialogForm } from './form/use-dialog-form';
import styles from './invite-dialog.module.css';

const schema = z
  .object({
    firstName: requiredLine,
    lastName: requiredLine,
    email: requiredEmail,
    confirmEmail: requiredEmail,
  })
  .check(repeats('email', 'confirmEmail', messages.emailsDiffer));

const WORDING = {
  'not-invited': { title: 'Invite Passenger', submitLabel: 'Send invitation' },
  invited: { title: 'Correct invitation', submitLabel: 'Send invitation' },
  'signed-in': { title: 'Replace guest', submitLabel: 'Replace guest' },
};

function Consequences({ place }: { place: Passenger }) {
  if (place.status === 'signed-in') {
    return (
      <Notice tone="warning">
        <strong>{fullName(place) || 'This guest'}</strong> will lose access to this booking, and all
        their details will be deleted for good. Payments they have made stay on the booking.
      </Notice>
    );
  }
  return (
    <Notice tone="info">
      {place.invitedEmail && (
        <>
          With a new address, the link sent to <strong>{place.invitedEmail}</strong> stops
          working.{' '}
        </>
      )}
      The person you invite will see what has been entered for this place.
    </Notice>
  );
}

function InvitationForm({ bookingId, place }: { bookingId: number; place: Passenger }) {
  const { close } = useDialog();
  const { title, submitLabel } = WORDING[place.status];
  const form = useDialogForm({
    schema,
    defaults: {
      firstName: place.details?.firstName ?? '',
      lastName: place.details?.lastName ?? '',
      email: place.details?.email ?? place.invitedEmail ?? '',
      confirmEmail: '',
    },
    async send({ firstName, lastName, email }) {
      const handover = {
        bookingId,
        passengerId: place.id,
        clearDetails: place.status === 'signed-in',
      };
      try {
        const invitation = invitationToWire({ ...handover, firstName, lastName, email });
        await api.post('/v1/send-notification', invitation);
        toast.success(messages.guestInvited);
      } catch (error) {
        if (!(error instanceof ApiError) || error.code !== 'PLACE_ACCEPTED') throw error;
        toast.error(error.message);
      }
      bus.emit('booking:changed');
      close();
    },
  });

  // The browser would otherwise offer the lead's own name and address.
  const field = { autoComplete: 'off' };
  return (
    <Dialog title={title} onClose={close}>
      <Consequences place={place} />
      {place.status === 'signed-in' && <h3>Who takes the place?</h3>}
      <Form form={form} submitLabel={submitLabel} onCancel={close}>
        <div className={styles.names}>
          <TextField label="First name" {...field} {...form.bind('firstName')} />
          <TextField label="Last name" {...field} {...form.bind('lastName')} />
        </div>
        <TextField label="Email" type="email" {...field} {...form.bind('email')} />
        <TextField label="Confirm email" type="email" {...field} {...form.bind('confirmEmail')} />
        <Aside>
          We will email them a link to add their own details. Please check back closer to departure
          to see that everyone is ready.
        </Aside>
      </Form>
    </Dialog>
  );
}

export default function InviteDialog(): ReactNode {
  const { request, close } = useDialog();
  const { booking } = useSummary();
  // As it stood when the lead chose it: a reload must not turn a correction into a replacement.
  const [place] = useState(() =>
    booking.passengers.find(({ id }) => request?.dialog === 'invite' && id === request.passengerId),
  );
  if (place && takesInvitations(place)) {
    return <InvitationForm bookingId={booking.id} place={place} />;
  }
  return (
    <Dialog title={WORDING['not-invited'].title} onClose={close}>
      <Notice tone="danger" role="alert">
        {messages.invalidInvitation}
      </Notice>
    </Dialog>
  );
}
