import {
  fieldLabel,
  retell,
  t,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { createContext, use } from 'react';
import { get, useFormState, type FieldError } from 'react-hook-form';
import type { Edit } from '../autosave/edits';
import { obstacleTo } from '../progress';
import type { Entries } from './entries';

export interface PassengerFormState {
  /** The stored details, with the valid edits over them. */
  details: PassengerDetails;
  required: PassengerField[];
  /** The unsent edits of the fields that the guest has left. */
  leftEdits: Edit[];
  /** For a change that the form makes itself, which raises no event. */
  noteChange: (field: PassengerField) => void;
}

export const PassengerFormContext = createContext<PassengerFormState | null>(null);

/** What the fields of a passenger's form know of each other. */
export function usePassengerForm(): PassengerFormState {
  const state = use(PassengerFormContext);
  if (!state) throw new Error('This field is outside a passenger form.');
  return state;
}

function sendingError(edit: Edit | undefined) {
  // The schema speaks for an invalid entry, at the control that is at fault.
  if (!edit || (edit.value === undefined && edit.held === undefined)) return undefined;
  if (!edit.isDisputed) return obstacleTo(edit);
  return t('Something else was saved in the meantime. Press Save to choose which to keep.');
}

/** The label and message of a detail. `part` is the control that shows the whole detail's message. */
export function useField(
  field: PassengerField,
  part?: string,
): { label: string; isOptional: boolean; error: string | undefined } {
  const { details, required, leftEdits } = usePassengerForm();
  const { errors } = useFormState<Entries>({ name: field });
  const partError = part ? get<unknown, FieldError | undefined>(errors[field], part) : undefined;
  const fault = partError?.message ?? errors[field]?.message;
  // These two always have an answer.
  const hasDefault = field === 'documentType' || field === 'guardianId';
  return {
    label: fieldLabel(field, details.documentType),
    isOptional: !required.includes(field) && !hasDefault,
    error: fault ? retell(fault) : sendingError(leftEdits.find((edit) => edit.field === field)),
  };
}
