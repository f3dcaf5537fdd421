import { callApi } from '@gangway/shared/client';
import {
  invitationToWire,
  isPlaceOutdated,
  messages,
  sendMailCall,
} from '@gangway/shared/contract';
import {
  PASSENGER_FIELD_LABELS,
  correctedEmail,
  fullName,
  inLanguage,
  normaliseEmail,
  phrases,
  t,
  takesInvitations,
  type Booking,
  type Passenger,
} from '@gangway/shared/domain';
import { ApiError, bus, loadBooking, toast, useDialog, useSummary } from '@gangway/shared/platform';
import { Choice, Dialog, FieldGroup, Notice, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { Aside } from './form/aside';
import { Form } from './form/form';
import { useDialogForm, type DialogForm } from './form/use-dialog-form';
import { Consequences } from './invite-consequences';
import styles from './invite-dialog.module.css';
import {
  entriesOf,
  firstNameIn,
  hasDetailsToKeep,
  invitationSchema,
  isSamePerson,
  type Entries,
} from './invite-schema';

const WORDING = {
  'not-invited': phrases({ title: 'Invite Passenger', submitLabel: 'Send invitation' }),
  invited: phrases({ title: 'Correct invitation', submitLabel: 'Send invitation' }),
  moved: phrases({ title: 'Move invitation?', submitLabel: 'Send invitation' }),
  'signed-in': phrases({ title: 'Replace guest', submitLabel: 'Replace guest' }),
};

function SamePersonQuestion({ place, form }: { place: Passenger; form: DialogForm<Entries> }) {
  const { watch, setValue, clearErrors } = form.fields;
  const answer = isSamePerson(place, watch());
  const owner = place.formerName ?? fullName(place);
  const choice = (value: boolean) => ({
    name: 'samePerson',
    checked: answer === value,
    onChange() {
      setValue('samePerson', value);
      clearErrors('samePerson');
    },
  });
  return (
    <FieldGroup
      label={
        owner
          ? t('This place holds details for {name}. Are you inviting the same person?', {
              name: owner,
            })
          : t('This place holds details. Are you inviting the same person?')
      }
      error={answer === null ? form.errorOf('samePerson') : undefined}
      className={styles.answers}
    >
      <Choice type="radio" label={t('Yes, keep the details')} {...choice(true)} />
      <Choice type="radio" label={t('No, delete the details')} {...choice(false)} />
    </FieldGroup>
  );
}

function InvitationForm({ booking, place }: { booking: Booking; place: Passenger }) {
  const { close } = useDialog();
  const { title, submitLabel } = WORDING[correctedEmail(place) ? 'moved' : place.status];
  const form = useDialogForm({
    schema: inLanguage('en', () => invitationSchema(place)),
    defaults: entriesOf(place),
    async send(entries) {
      const invitation = invitationToWire({
        bookingId: booking.id,
        passengerId: place.id,
        tenure: place.tenure,
        clearDetails: place.status === 'signed-in',
        samePerson: hasDetailsToKeep(place) ? isSamePerson(place, entries) === true : undefined,
        firstName: firstNameIn(entries),
        lastName: entries.lastName,
        singleName: entries.singleName,
        email: entries.email,
      });
      try {
        await callApi(sendMailCall, { body: invitation });
        toast.success(messages.guestInvited);
      } catch (error) {
        // An invitation whose response was lost may have gone, and the list should say so.
        if (error instanceof ApiError && error.isTemporary) bus.emit('booking:changed');
        if (!(error instanceof ApiError) || !isPlaceOutdated(error.code)) throw error;
        // The change may be the lead's own, from a first try whose response was lost.
        const { passengers } = (await loadBooking(booking.reference)).booking;
        const invited = passengers.find(({ id }) => id === place.id)?.invitedEmail;
        if (invited !== place.invitedEmail && invited === normaliseEmail(entries.email))
          toast.success(messages.guestInvited);
        else toast.error(error.message);
      }
      bus.emit('booking:changed');
      close();
    },
  });
  const { register, setValue, watch } = form.fields;
  const { singleName, email } = watch();

  function keepAddress(address: string) {
    setValue('email', address);
    setValue('confirmEmail', address);
    form.fields.setFocus('email');
  }

  /** The one name may have been typed into the field that is about to go. */
  function carryName() {
    const { firstName, lastName } = form.fields.getValues();
    if (lastName) return;
    setValue('lastName', firstName);
    setValue('firstName', '');
  }

  // The browser would otherwise offer the lead's own name and address.
  const field = { autoComplete: 'off' };
  return (
    <Dialog title={title} onClose={close}>
      <Consequences place={place} email={email} onKeepAddress={keepAddress} />
      {place.status === 'signed-in' && <h3>{t('Who takes the place?')}</h3>}
      <Form form={form} submitLabel={submitLabel} onCancel={close}>
        <div className={styles.names}>
          {!singleName && (
            <TextField label={t('First name')} {...field} {...form.bind('firstName')} />
          )}
          <TextField
            label={singleName ? t('Name') : t('Last name')}
            {...field}
            {...form.bind('lastName')}
          />
        </div>
        <div>
          <Choice
            type="checkbox"
            label={PASSENGER_FIELD_LABELS.singleName}
            {...register('singleName', { onChange: carryName })}
          />
        </div>
        <TextField label={t('Email')} type="email" {...field} {...form.bind('email')} />
        <TextField
          label={t('Confirm email')}
          type="email"
          {...field}
          {...form.bind('confirmEmail')}
        />
        {hasDetailsToKeep(place) && <SamePersonQuestion place={place} form={form} />}
        <Aside>
          {t(
            'We will email them a link to add their own details. Please check back closer to departure to see that everyone is ready.',
          )}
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
    // The reload that follows a renaming in the form may arrive after the dialog has opened.
    const formerName = booking.passengers.find(({ id }) => id === place.id)?.formerName;
    return <InvitationForm booking={booking} place={{ ...place, formerName }} />;
  }
  return (
    <Dialog title={WORDING['not-invited'].title} onClose={close}>
      <Notice tone="danger" role="alert">
        {messages.invalidInvitation}
      </Notice>
    </Dialog>
  );
}
