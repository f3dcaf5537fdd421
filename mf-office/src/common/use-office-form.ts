import { messages } from '@gangway/shared/contract';
import { ApiError } from '@gangway/shared/platform';
import { useSubmit, type Submission } from '@gangway/shared/ui';
import { useState } from 'react';
import { ConfirmationNeeded } from './confirmation-needed';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** The name of the box that the clerk ticks to go on despite a warning. */
export const CONFIRMATION = 'confirmation';

export interface OfficeForm extends Submission {
  /** The props of the control that the call knows by this name. */
  field: (name: string) => { name: string; error?: string; ref: (control: Control | null) => void };
  /** The message of the last `ConfirmationNeeded`. */
  warning: string | undefined;
  clearWarning: () => void;
}

/**
 * A form that the server validates, so that none of its rules has a copy here. What the server
 * refuses in a field is shown at that field. `isConfirmed` is true once the clerk has accepted a
 * warning about these very entries.
 */
export function useOfficeForm(
  send: (entries: FormData, isConfirmed: boolean) => Promise<unknown>,
): OfficeForm {
  const [controls] = useState(() => new Map<string, Control | null>());
  const [errors, setErrors] = useState<{ field?: string; text: string }[]>([]);
  const [warning, setWarning] = useState<string>();

  const submission = useSubmit({
    validate() {
      // A date that is half typed has an empty value, which would clear what is stored.
      const unfinished = [...controls]
        .filter(([, control]) => control?.validity.badInput)
        .map(([field]) => ({ field, text: messages.invalidDate }));
      setErrors(unfinished);
      return unfinished.length === 0;
    },
    async send(form) {
      const entries = new FormData(form);
      try {
        await send(entries, entries.has(CONFIRMATION));
      } catch (error) {
        if (error instanceof ConfirmationNeeded) return setWarning(error.message);
        const refusals = error instanceof ApiError ? error.details : [];
        if (!refusals.some(({ field = '' }) => controls.get(field))) throw error;
        setErrors(refusals);
      }
    },
  });

  return {
    ...submission,
    field: (name) => ({
      name,
      error: errors.find(({ field }) => field === name)?.text,
      ref: (control) => void controls.set(name, control),
    }),
    warning,
    clearWarning: () => setWarning(undefined),
  };
}
