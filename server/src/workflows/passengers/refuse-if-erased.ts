import { messages } from '@gangway/shared/contract';
import {
  ERASED_FIELDS,
  formatDate,
  type PassengerDetails,
  type PassengerField,
} from '@gangway/shared/domain';
import { Refusal } from '../../foundation/http/refusal';
import type { PassengerRow } from '../../records/passengers/tables';

/** A check in the database refuses the same changes, but cannot tell their sender why. */
export function refuseIfErased(
  { erasedOn }: PassengerRow,
  changes: Partial<PassengerDetails>,
  nameOf: (field: PassengerField) => string,
): void {
  const fields = ERASED_FIELDS.filter((field) => changes[field]);
  if (!erasedOn || fields.length === 0) return;
  const text = messages.staysErased(formatDate(erasedOn));
  const details = fields.map((field) => ({ text, field: nameOf(field) }));
  throw new Refusal(409, 'DETAILS_ERASED', text, details);
}
