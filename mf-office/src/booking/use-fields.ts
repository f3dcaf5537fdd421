import { messages } from '@gangway/shared/contract';
import { ApiError } from '@gangway/shared/platform';
import { useState } from 'react';

type Control = HTMLInputElement | HTMLSelectElement;

export interface Fields {
  /** The props of the control that the call knows by this name. */
  field: (name: string) => { name: string; error?: string; ref: (control: Control | null) => void };
  /** Runs a call. What it refuses in a field is shown at that field, and any other failure is thrown. */
  send: (call: () => Promise<unknown>) => Promise<void>;
}

/** A form that the server validates, so that none of its rules has a copy here. */
export function useFields(): Fields {
  const [controls] = useState(() => new Map<string, Control | null>());
  const [errors, setErrors] = useState<{ field?: string; text: string }[]>([]);

  async function send(call: () => Promise<unknown>) {
    // A date that is half typed has an empty value, which would clear what is stored.
    const unfinished = [...controls]
      .filter(([, control]) => control?.validity.badInput)
      .map(([field]) => ({ field, text: messages.invalidDate }));
    setErrors(unfinished);
    if (unfinished.length > 0) return;
    try {
      await call();
    } catch (error) {
      const refusals = error instanceof ApiError ? error.details : [];
      if (!refusals.some(({ field = '' }) => controls.get(field))) throw error;
      setErrors(refusals);
    }
  }

  return {
    field: (name) => ({
      name,
      error: errors.find(({ field }) => field === name)?.text,
      ref: (control) => void controls.set(name, control),
    }),
    send,
  };
}
