import { callApi } from '@gangway/shared/client';
import { correctLeadEmailCall, resendLinkCall } from '@gangway/shared/contract';
import { normaliseEmail } from '@gangway/shared/domain';
import { Badge, Card, EmailLink, Fact, Facts, Notice, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { Row } from '../common/row';
import { useOfficeForm } from '../common/use-office-form';
import { LanguageDialog, describeLanguage } from './booking-language';
import styles from './booking.module.css';
import { changeBooking } from './change-booking';
import { DialogButton } from './dialog-button';
import type { CardProps, BookingDialogProps } from './props';

function ResendDialog({ booking, onClose, onDone }: BookingDialogProps) {
  const form = useOfficeForm(async () => {
    await callApi(resendLinkCall, { params: { reference: booking.reference } });
    onDone(`The link is on its way to ${booking.leadEmail}`);
  });
  return (
    <FormDialog title="Resend the lead's link" submitLabel="Send" form={form} onClose={onClose}>
      <p>
        <strong>{booking.leadEmail}</strong> gets the booking&rsquo;s confirmation again, with a
        link to set a password if they have none yet.
      </p>
    </FormDialog>
  );
}

function LeadEmailDialog({ booking, onClose, onDone }: BookingDialogProps) {
  const form = useOfficeForm(async (entries) => {
    const email = textIn(entries, 'email');
    if (normaliseEmail(email) === booking.leadEmail) return onClose();
    await callApi(correctLeadEmailCall, {
      params: { reference: booking.reference },
      body: { email },
    });
    onDone(`The link is on its way to ${email}`);
  });
  return (
    <FormDialog
      title="Correct the lead's email"
      submitLabel="Save and send"
      form={form}
      onClose={onClose}
    >
      <p>The new address is sent a link to the booking. The old one can no longer open it.</p>
      <TextField
        {...form.field('email')}
        label="Email"
        type="email"
        autoComplete="off"
        defaultValue={booking.leadEmail ?? ''}
        required
      />
    </FormDialog>
  );
}

function ScheduleDialog({ booking, onClose, onDone }: BookingDialogProps) {
  const getsScheduledMail = !booking.getsScheduledMail;
  const state = getsScheduledMail ? 'on' : 'off';
  const form = useOfficeForm(async () => {
    await changeBooking(booking.reference, { getsScheduledMail });
    onDone(`Scheduled mail is ${state}`);
  });
  return (
    <FormDialog
      title={`Switch scheduled mail ${state}`}
      submitLabel={`Switch ${state}`}
      form={form}
      onClose={onClose}
    >
      <p>
        Its guests will {!getsScheduledMail && 'no longer'} be reminded of payments, missing details
        and their departure. Receipts and invitations are sent either way.
      </p>
    </FormDialog>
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
        <Fact label="Language">{describeLanguage(booking.language)}</Fact>
        <Fact label="Scheduled mail">
          <Schedule booking={booking} />
        </Fact>
      </Facts>
      <Row>
        <DialogButton
          {...props}
          label="Resend the lead's link"
          dialog={(dialog) => <ResendDialog {...dialog} />}
        />
        {!hasOpened && (
          <DialogButton
            {...props}
            label="Correct the lead's email"
            dialog={(dialog) => <LeadEmailDialog {...dialog} />}
          />
        )}
        <DialogButton
          {...props}
          label={`Switch scheduled mail ${booking.getsScheduledMail ? 'off' : 'on'}`}
          dialog={(dialog) => <ScheduleDialog {...dialog} />}
        />
        <DialogButton
          {...props}
          label="Change the language"
          dialog={(dialog) => <LanguageDialog {...dialog} />}
        />
      </Row>
    </Card>
  );
}
