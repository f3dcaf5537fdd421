import {
  PASSENGER_FIELDS,
  type PassengerDetails,
  type PassengerField,
  type PlainDate,
} from '@gangway/shared/domain';
import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useMemo, useState } from 'react';
import { useForm, type UseFormReturn } from 'react-hook-form';
import { tenureOf } from '../autosave/edits';
import type { Outbox } from '../autosave/outbox';
import { isSame } from '../is-same';
import { detailsSchema } from './details-schema';
import { entriesFrom, type Entries } from './entries';
import { looksUnfinished } from './looks-unfinished';

export type DetailsForm = UseFormReturn<Entries, unknown, PassengerDetails>;

/** Another tab may already be filling the place in for its next guest. */
const editsIn = (outbox: Outbox, tenure: number) =>
  outbox.state().edits.filter((edit) => tenureOf(edit) === tenure);

/**
 * A form that shows the unsent edits over the stored details, and goes on following both.
 * `noteChange` is to be called with each field that the guest changes.
 */
export function useAutosavedForm(
  { stored, tenure }: { stored: PassengerDetails; tenure: number },
  outbox: Outbox,
  today: PlainDate,
): { form: DetailsForm; noteChange: (field: PassengerField, isInField?: boolean) => void } {
  const schema = useMemo(() => detailsSchema(today), [today]);
  const [defaultValues] = useState((): Entries => {
    const unsent = editsIn(outbox, tenure).map(({ field, entry }) => [field, entry] as const);
    return { ...entriesFrom(stored), ...Object.fromEntries(unsent) };
  });
  const form = useForm<Entries, unknown, PassengerDetails>({
    defaultValues,
    resolver: zodResolver(schema),
    reValidateMode: 'onSubmit',
    shouldFocusError: false,
  });
  const { getValues, setValue, getFieldState, trigger, clearErrors } = form;

  // Compared by meaning, so that a save never tidies away the space that was just typed.
  useEffect(() => {
    const entries = entriesFrom(stored);
    for (const field of PASSENGER_FIELDS) {
      if (editsIn(outbox, tenure).some((edit) => edit.field === field)) continue;
      const shown = schema.shape[field].safeParse(getValues(field)).data;
      if (isSame(shown, stored[field])) continue;
      setValue(field, entries[field]);
      clearErrors(field);
    }
  }, [stored, tenure, outbox, schema, getValues, setValue, clearErrors]);

  useEffect(() => {
    let known = editsIn(outbox, tenure);
    // A new entry differs from the controls only when it was typed in another tab.
    function showEdits() {
      const before = known;
      known = editsIn(outbox, tenure);
      for (const { field, entry } of known) {
        const isNew = !before.some((edit) => edit.field === field && isSame(edit.entry, entry));
        if (!isNew || isSame(entry, getValues(field))) continue;
        setValue(field, entry as Entries[PassengerField]);
        clearErrors(field);
      }
    }
    // What an earlier visit left invalid has been left, and so is marked.
    for (const { field, value } of known) {
      if (value === undefined) void trigger(field);
    }
    return outbox.subscribe(showEdits);
  }, [outbox, tenure, getValues, setValue, trigger, clearErrors]);

  function noteChange(field: PassengerField, isInField = false) {
    const entry = structuredClone(getValues(field));
    const { data: value, error } = schema.shape[field].safeParse(entry);
    const base = stored[field];
    // Going back to the stored value is still an edit if another may have reached the server.
    const wasEdited = editsIn(outbox, tenure).some((edit) => edit.field === field);
    if (wasEdited || !isSame(value, base)) {
      const edit = { field, entry, tenure, base };
      if (error) outbox.add({ ...edit, fault: error.issues[0]?.message });
      else if (isInField && looksUnfinished(field, value, base))
        outbox.add({ ...edit, held: value });
      else outbox.add({ ...edit, value });
    }
    // A message goes as soon as it is dealt with, but a new one waits until the field is left.
    if (getFieldState(field).invalid) void trigger(field);
  }

  return { form, noteChange };
}
