import { PASSENGER_FIELDS, type PassengerField } from '@gangway/shared/domain';
import { bus } from '@gangway/shared/platform';
import { useEffect, useState, type ChangeEvent, type FocusEvent } from 'react';
import type { Outbox } from '../autosave/outbox';
import { isStub } from './looks-unfinished';
import type { DetailsForm } from './use-autosaved-form';

/** A message moves what lies below it, so it waits for the click that took the focus to land. */
const CLICK_MS = 200;

/** The detail that a control holds, or holds a part of. */
function fieldOf(control: Element | null): PassengerField | undefined {
  const name = control?.getAttribute('name')?.split('.')[0];
  return PASSENGER_FIELDS.find((field) => field === name);
}

interface Typing {
  /** The field that the guest has changed and not yet left. */
  typingIn: PassengerField | undefined;
  stopTyping: () => void;
  onChange: (event: ChangeEvent<HTMLFormElement>) => void;
  onBlur: (event: FocusEvent<HTMLFormElement>) => void;
}

/** Follows the guest through a form. Leaving a field sends what it held back, or says why not. */
export function useTyping(
  form: DetailsForm,
  outbox: Outbox,
  noteChange: (field: PassengerField, isInField: boolean) => void,
): Typing {
  const [typingIn, setTypingIn] = useState<PassengerField>();

  useEffect(() => {
    // Half a passport number looks as good as a whole one, so Back does not count as finishing it.
    if (!typingIn || typingIn === 'passportNumber') return;
    const stopListening = bus.on('drafts:wanted', () => {
      outbox.release(typingIn);
      void outbox.send();
    });
    return () => {
      stopListening();
      outbox.release(typingIn);
    };
  }, [typingIn, outbox]);

  return {
    typingIn,
    stopTyping: () => setTypingIn(undefined),

    onChange({ target }) {
      const field = fieldOf(target);
      if (!field) return;
      // The browser's autofill changes fields that the guest is not in.
      const isInField = fieldOf(document.activeElement) === field;
      if (isInField) setTypingIn(field);
      noteChange(field, isInField);
    },

    onBlur({ target, relatedTarget }) {
      const field = fieldOf(target);
      // Looking something up in another app, or being asked a question, is not leaving the field.
      if (!field || document.activeElement === target || relatedTarget?.closest('dialog')) return;
      if (fieldOf(relatedTarget) !== field) {
        if (!isStub(field, form.getValues(field))) outbox.release(field);
        setTypingIn(undefined);
        setTimeout(() => void form.trigger(field), CLICK_MS);
      } else if (
        (field === 'email' || field === 'kinEmail') &&
        target.name === `${field}.address`
      ) {
        setTimeout(() => void form.trigger(`${field}.address`), CLICK_MS);
      }
    },
  };
}
