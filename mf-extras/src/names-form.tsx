import { messages } from '@gangway/shared/contract';
import { normaliseText, type SeatHolder } from '@gangway/shared/domain';
import { bus, describeFailure } from '@gangway/shared/platform';
import { Button, Notice, useSubmit } from '@gangway/shared/ui';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import styles from './names-form.module.css';

interface NamesFormProps {
  guests: readonly SeatHolder[];
  submitLabel: string;
  /** Why the form cannot be sent as it stands, whatever names it holds. */
  obstacle?: string | null;
  /** Why it has to wait, through no fault of the guest's. */
  delay?: string | null;
  send: () => Promise<void>;
  children: (showsErrors: boolean) => ReactNode;
}

function isUnanswered({ required, type, checked, value }: HTMLInputElement) {
  return required && (type === 'checkbox' ? !checked : !normaliseText(value));
}

/** Sends rows of names once all are filled in. A failure stays in view until something is changed. */
export function NamesForm(props: NamesFormProps): ReactNode {
  const { guests, submitLabel, obstacle, delay, send, children } = props;
  const [wasSubmitted, setWasSubmitted] = useState(false);
  // A refusal is about the party that was sent, so it goes once that is changed.
  const party = JSON.stringify(guests);
  const [sentParty, setSentParty] = useState<string>();
  const { onSubmit, isPending, error, clearError } = useSubmit({
    validate(form) {
      const hasUnanswered = [...form.querySelectorAll('input')].some(isUnanswered);
      setWasSubmitted(hasUnanswered);
      return !hasUnanswered && !obstacle && !delay;
    },
    async send() {
      setSentParty(party);
      try {
        await send();
      } catch (refusal) {
        // The usual cause is a price or a seat count that has changed.
        bus.emit('booking:changed');
        throw refusal;
      }
    },
  });

  const hasBlank = guests.some(
    ({ firstName, lastName, singleName }) =>
      !normaliseText(lastName) || !(singleName || normaliseText(firstName)),
  );
  const lacksNames = wasSubmitted && hasBlank;
  const failure = error && sentParty === party ? describeFailure(error) : null;
  const problem = obstacle ?? (lacksNames ? messages.fillGuestNames : failure);
  const button = useRef<HTMLButtonElement>(null);
  // The message can push the button out of a small screen, and be cut off itself.
  useEffect(() => {
    if (failure) button.current?.scrollIntoView({ block: 'nearest' });
  }, [failure]);

  return (
    <form className={styles.form} noValidate onChange={clearError} onSubmit={onSubmit}>
      {children(wasSubmitted)}
      {delay && (
        <Notice tone="warning" role="status">
          {delay}
        </Notice>
      )}
      {problem && !delay && (
        <Notice tone="danger" role="alert">
          {problem}
        </Notice>
      )}
      <Button ref={button} type="submit" disabled={Boolean(delay)} isLoading={isPending}>
        {submitLabel}
      </Button>
    </form>
  );
}
