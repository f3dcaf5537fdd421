import { messages } from '@gangway/shared/contract';
import {
  formatDate,
  requiredFields,
  t,
  todayIn,
  type Booking,
  type Passenger,
  type PassengerDetails,
} from '@gangway/shared/domain';
import { toast, useSession } from '@gangway/shared/platform';
import { Button, Card, Notice, Stack, useSubmit } from '@gangway/shared/ui';
import { useEffect, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { FormProvider } from 'react-hook-form';
import { changesIn, tenureOf } from '../autosave/edits';
import { useOutbox } from '../autosave/use-outbox';
import { PlaceHeading } from '../place-heading';
import { DisputeDialog } from './dispute-dialog';
import { Documents } from './documents';
import styles from './passenger-form.module.css';
import { SaveNotices } from './save-notices';
import { SaveStatus } from './save-status';
import { FromLastTrip } from './reuse-offers';
import {
  AdditionalSection,
  ContactSection,
  DocumentSection,
  NextOfKinSection,
  PassengerSection,
} from './sections';
import { STEPS, Step, StepProgress, firstOpenStep } from './steps';
import { useAutosavedForm } from './use-autosaved-form';
import { PassengerFormContext } from './use-field';
import { useTyping } from './use-typing';
import { WhosePlace } from './whose-place';

interface PassengerFormProps {
  booking: Booking;
  passenger: Passenger;
  stored: PassengerDetails;
}

export function PassengerForm({ booking, passenger, stored }: PassengerFormProps): ReactNode {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const [today] = useState(() => todayIn(booking.brand.timeZone, new Date()));
  const [outbox, state] = useOutbox({ bookingId: booking.id, passengerId: passenger.id });
  const { erasedOn } = passenger;
  const tenure = tenureOf(passenger);
  // Before the form's own effects, which then empty the fields that it no longer shows.
  useEffect(() => {
    if (erasedOn) outbox.erase();
  }, [erasedOn, outbox]);
  const { form, noteChange } = useAutosavedForm({ stored, tenure }, outbox, today);
  const { typingIn, stopTyping, ...listeners } = useTyping(form, outbox, noteChange);
  const { submitCount } = form.formState;
  const [isPutOff, setIsPutOff] = useState(false);

  const edits = state.edits.filter((edit) => tenureOf(edit) === tenure);
  const disputed = edits.filter((edit) => edit.isDisputed);
  const details = { ...stored, ...changesIn(edits) };
  const formState = {
    details,
    // Whoever is entered here needs them, even if the place is only reserved so far.
    required: requiredFields(
      { ...passenger, ...details, isReserved: false },
      booking.departure.startDate,
    ),
    leftEdits: edits.filter(({ field }) => field !== typingIn),
    noteChange,
  };

  const missing = formState.required.filter((field) => !details[field]);
  const [firstStep] = useState(() => firstOpenStep(missing));
  // An object, so that choosing the same step again goes to it again.
  const [chosen, setChosen] = useState<{ step: number }>();
  const current = chosen?.step ?? firstStep;
  const goTo = (step: number) => setChosen({ step });
  const formElement = useRef<HTMLFormElement>(null);
  const isOwn = passenger.isViewer && !isAdminView;
  const section = { booking, passenger, today, offersAutofill: isOwn };

  const following = STEPS[current + 1];

  // At once: a frame later, a busy phone's guest may be typing in a field already.
  useLayoutEffect(() => {
    if (!chosen) return;
    const shown = formElement.current?.querySelector<HTMLElement>(`[data-step="${chosen.step}"]`);
    shown?.focus({ preventScroll: true });
    shown?.scrollIntoView();
  }, [chosen]);

  async function save() {
    await outbox.sendAll();
    const { edits: left, result } = outbox.state();
    const wasDropped = result === 'handed-over' && edits.length > 0;
    if (left.length === 0 && !wasDropped) toast.success(messages.passengerUpdated);
  }

  const { onSubmit, isPending } = useSubmit({
    send() {
      stopTyping();
      setIsPutOff(false);
      edits.forEach(({ field }) => outbox.release(field));
      return form.handleSubmit(save)();
    },
  });

  return (
    <FormProvider {...form}>
      <PassengerFormContext value={formState}>
        <form ref={formElement} noValidate {...listeners} onSubmit={onSubmit}>
          <Stack>
            <PlaceHeading booking={booking} status={<SaveStatus state={state} />}>
              <WhosePlace booking={booking} passenger={passenger} />
              {state.result === 'handed-over' && (
                <Notice tone="warning" role="alert">
                  {t(
                    'This place has changed hands, so what you had typed for its last guest was not saved.',
                  )}
                </Notice>
              )}
              {erasedOn ? (
                <Notice tone="info">{messages.detailsErased(formatDate(erasedOn))}</Notice>
              ) : (
                <p className={styles.note}>
                  {t(
                    'Port and immigration authorities need these details before departure. Fields marked optional, such as occupation and next of kin, can be left empty. Your changes are saved as you go.',
                  )}
                </p>
              )}
              {isOwn && !erasedOn && <FromLastTrip booking={booking} today={today} />}
              <StepProgress current={current} missing={missing} onChoose={goTo} />
            </PlaceHeading>
            <Step step={0} current={current}>
              <PassengerSection {...section} />
            </Step>
            <Step step={1} current={current}>
              <DocumentSection {...section} />
            </Step>
            <Step step={2} current={current}>
              <ContactSection {...section} />
            </Step>
            <Step step={3} current={current}>
              {!erasedOn && <NextOfKinSection {...section} />}
              <AdditionalSection {...section} />
            </Step>
            <Card>
              {submitCount > 0 && <SaveNotices state={state} passenger={passenger} />}
              <div className={styles.actions}>
                {following && (
                  <Button className={styles.next} onClick={() => goTo(current + 1)}>
                    {t('Next: {step}', { step: t(following.name) })}
                  </Button>
                )}
                <Button type="submit" className={styles.save} isLoading={isPending}>
                  {t('Save')}
                </Button>
                <Documents reference={booking.reference} passengerId={passenger.id} />
              </div>
            </Card>
          </Stack>
        </form>
      </PassengerFormContext>
      {disputed.length > 0 && !isPutOff && (
        <DisputeDialog
          {...{ booking, stored, disputed, outbox }}
          onClose={() => setIsPutOff(true)}
        />
      )}
    </FormProvider>
  );
}
