import {
  OPTIONAL_PASSENGER_FIELDS,
  PASSENGER_FIELD_LABELS,
  type PassengerField,
} from '@gangway/shared/domain';
import { get, useFormState, type FieldError } from 'react-hook-form';
import type { Entries } from './entries';

/** The label and message of a detail. `part` is the control that shows the whole detail's message. */
export function useField(
  field: PassengerField,
  part?: string,
): { label: string; isOptional: boolean; error: string | undefined } {
  const { errors } = useFormState<Entries>({ name: field });
  const partError = part ? get<unknown, FieldError | undefined>(errors[field], part) : undefined;
  return {
    label: PASSENGER_FIELD_LABELS[field],
    isOptional: OPTIONAL_PASSENGER_FIELDS.includes(field),
    error: partError?.message ?? errors[field]?.message,
  };
}
