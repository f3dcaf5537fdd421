import { messages } from '@gangway/shared/contract';
import {
  formatDate,
  todayIn,
  type Booking,
  type Passenger,
  type PassengerDetails,
} from '@gangway/shared/domain';
import { toast, useSession } from '@gangway/shared/platform';
import { Button, Card, Notice, Stack } from '@gangway/shared/ui';
import { useEffect, useRef, useState, type ChangeEvent, type ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { useOutbox } from '../autosave/use-outbox';
import { PlaceHeading } from '../place-heading';
import { Documents } from './documents';
import styles from './passenger-form.module.css';
import { SaveNotices } from './save-notices';
import { SaveStatus } from './save-status';
import { AdditionalSection, NextOfKinSection, PassengerSection } from './sections';
import { useAutosavedForm } from './use-autosaved-form';

interface PassengerFormProps {
  booking: Booking;
  passenger: Passenger;
  details: PassengerDetails;
}

export function PassengerForm({ booking, passenger, details }: PassengerFormProps): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const [today] = useState(() => todayIn(booking.brand.timeZone, new Date()));
  const [outbox, state] = useOutbox({ bookingId: booking.id, passengerId: passenger.id });
  const { erasedOn } = passenger;
  // Before the form's own effects, which then empty the fields that it no longer shows.
  useEffect(() => {
    if (erasedOn) outbox.erase();
  }, [erasedOn, outbox]);
  const { form, noteChange } = useAutosavedForm(details, outbox, today);
  const { isSubmitting, submitCount } = form.formState;
  const element = useRef<HTMLFormElement>(null);

  // Found in the page, so that a field that the server refused counts too, in reading order.
  useEffect(() => {
    element.current?.querySelector<HTMLElement>('[aria-invalid]')?.focus();
  }, [submitCount]);

  async function save() {
    await outbox.sendAll();
    const { edits, verdict } = outbox.state();
    for (const { field, refusal } of edits) {
      if (refusal) form.setError(field, { message: refusal });
    }
    if (edits.length === 0 && verdict !== 'handed-over') toast.success(messages.passengerUpdated);
  }

  return (
    <FormProvider {...form}>
      <form
        ref={element}
        noValidate
        onChange={({ target }: ChangeEvent<HTMLFormElement>) => noteChange(target.name)}
        onSubmit={(event) => void form.handleSubmit(save)(event)}
      >
        <Stack>
          <PlaceHeading booking={booking} status={<SaveStatus state={state} />}>
            {erasedOn ? (
              <Notice tone="info">{messages.detailsErased(formatDate(erasedOn))}</Notice>
            ) : (
              <p className={styles.note}>
                All fields are compulsory unless marked optional, because port and immigration
                authorities need them before departure. Your changes are saved as you type.
              </p>
            )}
          </PlaceHeading>
          <PassengerSection
            booking={booking}
            today={today}
            offersAutofill={passenger.isViewer && !isAdminView}
            asksForPassport={!erasedOn}
          />
          {!erasedOn && <NextOfKinSection />}
          <AdditionalSection brandEmail={booking.brand.email} />
          <Card>
            {submitCount > 0 && <SaveNotices state={state} missing={passenger.missingFields} />}
            <div className={styles.actions}>
              <Button type="submit" className={styles.save} isLoading={isSubmitting}>
                Save
              </Button>
              <Documents reference={booking.reference} passengerId={passenger.id} />
            </div>
          </Card>
        </Stack>
      </form>
    </FormProvider>
  );
}
