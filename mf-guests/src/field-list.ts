import { PASSENGER_FIELD_LABELS, type PassengerField } from '@gangway/shared/domain';

/** Such as "sex, date of birth, nationality", to follow a colon. */
export function fieldList(fields: readonly PassengerField[]): string {
  return fields.map((field) => PASSENGER_FIELD_LABELS[field].toLowerCase()).join(', ');
}
