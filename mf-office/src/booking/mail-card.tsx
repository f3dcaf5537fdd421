import { normaliseEmail } from '@gangway/shared/domain';
import { api } from '@gangway/shared/platform';
import { Badge, Card, EmailLink, Fact, Facts, Notice, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ActionDialog } from '../kit/action-form';
import { Row } from '../kit/row';
import { bookingCall, changeBooking } from './booking-calls';
import styles from './booking.module.css';
import type { CardProps, DeedProps } from './deed';
import { DeedButton } from './deed-button';
import { textIn } from './entries';
import { useFields } from './use-fields';

function ResendDialog({ booking, onClose, onDone }: DeedProps) {
  async function submit() {
    await api.post(`${bookingCall(booking.reference)}/resend-link`, {});
    onDone(`The link is on its way to ${booking.leadEmail}`);
  }
  return (
    <ActionDialog
      title="Resend the lead's link"
      submitLabel="Send"
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        <strong>{booking.leadEmail}</strong> gets the booking&rsquo;s confirmation again, with a
        link to set a password if they have none yet.
      </p>
    </ActionDialog>
  );
}

function LeadEmailDialog({ booking, onClose, onDone }: DeedProps) {
  const { field, send } = useFields();
  const submit = (entries: FormData) =>
    send(async () => {
      const email = textIn(entries, 'email');
      if (normaliseEmail(email) === booking.leadEmail) return onClose();
      await api.put(`${bookingCall(booking.reference)}/lead-email`, { email });
      onDone(`The link is on its way to ${email}`);
    });
  return (
    <ActionDialog
      title="Correct the lead's email"
      submitLabel="Save and send"
      onSubmit={submit}
      onClose={onClose}
    >
      <p>The new address is sent a link to the booking. The old one can no longer open it.</p>
      <TextField
        {...field('email')}
        label="Email"
        type="email"
        autoComplete="off"
        defaultValue={booking.leadEmail ?? ''}
        required
      />
    </ActionDialog>
  );
}

function ScheduleDialog({ booking, onClose, onDone }: DeedProps) {
  const getsScheduledMail = !booking.getsScheduledMail;
  const state = getsScheduledMail ? 'on' : 'off';
  async function submit() {
    await changeBooking(booking.reference, { getsScheduledMail });
    onDone(`Scheduled mail is ${state}`);
  }
  return (
    <ActionDialog
      title={`Switch scheduled mail ${state}`}
      submitLabel={`Switch ${state}`}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        Its guests will {!getsScheduledMail && 'no longer'} be reminded of payments, missing details
        and their departure. Receipts and invitations are sent either way.
      </p>
    </ActionDialog>
  );
}

function Schedule({ booking }: Pick<CardProps, 'booking'>) {
  if (booking.cancelledAt || !booking.getsScheduledMail) return <Badge tone="warning">Off</Badge>;
  if (!booking.brand.sendsScheduledMail) return <Badge tone="warning">Off for the brand</Badge>;
  if (booking.isOnHold) return <Badge tone="warning">Paused while on hold</Badge>;
  return <Badge tone="success">On</Badge>;
}

export function MailCard(props: CardProps): ReactNode {
  const { booking } = props;
  const hasOpened = booking.passengers.some(
    ({ isLead, status }) => isLead && status === 'signed-in',
  );
  return (
    <Card title="Mail" className={styles.card}>
      {booking.refusedMail?.map(({ address, answer }) => (
        <Notice key={address} tone="danger">
          <b>Mail cannot be delivered to {address}.</b> The mail server says: {answer}
        </Notice>
      ))}
      <Facts>
        <Fact label="Lead">{booking.leadEmail && <EmailLink address={booking.leadEmail} />}</Fact>
        <Fact label="Scheduled mail">
          <Schedule booking={booking} />
        </Fact>
      </Facts>
      <Row>
        <DeedButton
          {...props}
          label="Resend the lead's link"
          dialog={(deed) => <ResendDialog {...deed} />}
        />
        {!hasOpened && (
          <DeedButton
            {...props}
            label="Correct the lead's email"
            dialog={(deed) => <LeadEmailDialog {...deed} />}
          />
        )}
        <DeedButton
          {...props}
          label={`Switch scheduled mail ${booking.getsScheduledMail ? 'off' : 'on'}`}
          dialog={(deed) => <ScheduleDialog {...deed} />}
        />
      </Row>
    </Card>
  );
}
