import { useEffect, useState, type SubmitEvent } from 'react';
import { useAction, type Action } from './use-action';

/** A group of choices may not carry `aria-invalid`, so `FieldGroup` has a mark of its own. */
const INVALID_CONTROL = '[aria-invalid], [data-invalid] input';

export interface SubmitOptions {
  /** Shows what is wrong at its fields. Nothing is sent unless it returns true. */
  validate?: (form: HTMLFormElement) => boolean;
  send: (form: HTMLFormElement) => Promise<unknown>;
}

export interface Submission extends Omit<Action<[]>, 'run'> {
  onSubmit: (event: SubmitEvent<HTMLFormElement>) => void;
}

/**
 * Submits a form: checks it, sends it once however often it is pressed, and keeps what `send`
 * throws. After each try the first invalid field, in reading order, takes the focus.
 */
export function useSubmit({ validate, send }: SubmitOptions): Submission {
  // A new object for each try, so that the same mistake is focused again.
  const [lastTry, setLastTry] = useState<{ form: HTMLFormElement }>();
  useEffect(() => lastTry?.form.querySelector<HTMLElement>(INVALID_CONTROL)?.focus(), [lastTry]);

  const { run, ...action } = useAction((form: HTMLFormElement) =>
    send(form).finally(() => setLastTry({ form })),
  );

  function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (action.isPending) return;
    const form = event.currentTarget;
    action.clearError();
    if (!validate || validate(form)) run(form);
    else setLastTry({ form });
  }

  return { ...action, onSubmit };
}
