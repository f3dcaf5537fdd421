import {
  EDIT_CONFLICT,
  PLACE_CHANGED_HANDS,
  type Basis,
  type Failure,
} from '@gangway/shared/contract';
import { PASSENGER_FIELDS, phrase, type PassengerDetails } from '@gangway/shared/domain';
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../foundation/http/refusal';
import type { PassengerRow } from '../../records/passengers/tables';
import type { Vocabulary } from './vocabulary';

const CHANGED_HANDS = phrase(
  'This place has passed to someone else, so your changes were not saved.',
);
const CHANGED_ELSEWHERE = phrase(
  'This was changed elsewhere in the meantime, so nothing was saved.',
);

class EditConflict extends Refusal {
  /** Truly private, so that a passport is not printed wherever the error is. */
  readonly #current: object;

  constructor(current: object) {
    const details = Object.keys(current).map((field) => ({ text: CHANGED_ELSEWHERE, field }));
    super(409, EDIT_CONFLICT, CHANGED_ELSEWHERE, details);
    this.#current = current;
  }

  override toFailure(): Failure & { current: object } {
    return { ...super.toFailure(), current: this.#current };
  }
}

/** The order of diets means nothing. */
function isSame(one: unknown, other: unknown): boolean {
  const comparable = (value: unknown) => (Array.isArray(value) ? new Set(value) : value);
  return isDeepStrictEqual(comparable(one), comparable(other));
}

/**
 * Refuses changes that would replace what their editor has not seen. The refusal quotes the stored
 * values, so the editor must be known to have access to the place.
 */
export function refuseIfOutdated(
  place: PassengerRow,
  changes: Partial<PassengerDetails>,
  basis: Basis,
  { toWire }: Vocabulary,
): void {
  if (basis.tenure !== undefined && basis.tenure !== place.tenure) {
    throw new Refusal(409, PLACE_CHANGED_HANDS, CHANGED_HANDS);
  }
  const conflicts = PASSENGER_FIELDS.filter((field) =>
    [basis[field], changes[field]].every(
      (value) => value !== undefined && !isSame(value, place[field]),
    ),
  );
  if (conflicts.length === 0) return;
  throw new EditConflict(
    toWire(Object.fromEntries(conflicts.map((field) => [field, place[field]]))),
  );
}
