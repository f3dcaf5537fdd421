import {
  PASSENGER_FIELDS,
  type PassengerDetails,
  type PassengerField,
  type PlainDate,
} from '@gangway/shared/domain';
import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useMemo, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import type { Outbox } from '../autosave/outbox';
import { detailsSchema } from './details-schema';
import { entriesFrom, type Entries } from './entries';

export type DetailsForm = UseFormReturn<Entries, unknown, PassengerDetails>;

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

/**
 * A form that shows the unsent edits over the stored details, and goes on following both.
 * `noteChange` is to be called with the name of each control that the guest changes.
 */
export function useAutosavedForm(
  stored: PassengerDetails,
  outbox: Outbox,
  today: PlainDate,
): { form: DetailsForm; noteChange: (controlName: string) => void } {
  const schema = useMemo(() => detailsSchema(today), [today]);
  const [defaultValues] = useState((): Entries => {
    const unsent = outbox.state().edits.map(({ field, entry }) => [field, entry] as const);
    return { ...entriesFrom(stored), ...Object.fromEntries(unsent) };
  });
  const form = useForm<Entries, unknown, PassengerDetails>({
    defaultValues,
    resolver: zodResolver(schema),
    reValidateMode: 'onSubmit',
    shouldFocusError: false,
  });
  const { getValues, setValue, getFieldState, trigger } = form;

  // Compared by meaning, so that a save never tidies away the space that was just typed.
  useEffect(() => {
    const entries = entriesFrom(stored);
    for (const field of PASSENGER_FIELDS) {
      if (outbox.state().edits.some((edit) => edit.field === field)) continue;
      const shown = schema.shape[field].safeParse(getValues(field)).data;
      if (!isSame(shown, stored[field])) setValue(field, entries[field]);
    }
  }, [stored, outbox, schema, getValues, setValue]);

  // The edits differ from the controls only when they were typed in another tab.
  useEffect(() => {
    function showEdits() {
      for (const { field, entry } of outbox.state().edits) {
        if (!isSame(entry, getValues(field))) setValue(field, entry as Entries[PassengerField]);
      }
    }
    outbox.resume();
    return outbox.subscribe(showEdits);
  }, [outbox, getValues, setValue]);

  function noteChange(controlName: string) {
    const field = PASSENGER_FIELDS.find((name) => name === controlName.split('.')[0]);
    if (!field) return;
    const entry = structuredClone(getValues(field));
    const value = schema.shape[field].safeParse(entry).data;
    // Going back to the stored value is still an edit if another may have reached the server.
    const wasEdited = outbox.state().edits.some((edit) => edit.field === field);
    if (wasEdited || !isSame(value, stored[field])) outbox.add({ field, entry, value });
    // A message goes as soon as it is dealt with, but a new one waits for Save.
    if (getFieldState(field).invalid) void trigger(field);
  }

  return { form, noteChange };
}
