import { messages } from '@gangway/shared/contract';
import { normaliseText, type SeatHolder } from '@gangway/shared/domain';
import { bus, describeFailure } from '@gangway/shared/platform';
import { Button, Notice } from '@gangway/shared/ui';
import { useEffect, useRef, useState, type ReactNode, type SubmitEvent } from 'react';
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
  const [refusal, setRefusal] = useState<{ of: string; text: string } | null>(null);
  const [isSending, setIsSending] = useState(false);
  const hasBlank = guests.some(
    ({ firstName, lastName, singleName }) =>
      !normaliseText(lastName) || !(singleName || normaliseText(firstName)),
  );
  const lacksNames = wasSubmitted && hasBlank;
  // A refusal is about the party that was sent, so it goes once that is changed.
  const party = JSON.stringify(guests);
  const failure = refusal?.of === party ? refusal.text : null;
  const problem = obstacle ?? (lacksNames ? messages.fillGuestNames : failure);
  const button = useRef<HTMLButtonElement>(null);
  // The message can push the button out of a small screen, and be cut off itself.
  useEffect(() => {
    if (failure) button.current?.scrollIntoView({ block: 'nearest' });
  }, [failure]);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    setRefusal(null);
    const unanswered = [...event.currentTarget.querySelectorAll('input')].find(isUnanswered);
    setWasSubmitted(unanswered !== undefined);
    if (unanswered) return unanswered.focus();
    if (obstacle || delay) return;

    setIsSending(true);
    try {
      await send();
    } catch (error) {
      setRefusal({ of: party, text: describeFailure(error) });
      // The usual cause is a price or a seat count that has changed.
      bus.emit('booking:changed');
    } finally {
      setIsSending(false);
    }
  }

  return (
    <form
      className={styles.form}
      noValidate
      onChange={() => setRefusal(null)}
      onSubmit={(event) => void submit(event)}
    >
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
      <Button ref={button} type="submit" disabled={Boolean(delay)} isLoading={isSending}>
        {submitLabel}
      </Button>
    </form>
  );
}
