import { fieldLabel, type DocumentType, type PassengerField } from '@gangway/shared/domain';

/** Such as "sex, date of birth, nationality", to follow a colon. */
export function fieldList(fields: readonly PassengerField[], documentType?: DocumentType): string {
  return fields.map((field) => fieldLabel(field, documentType).toLowerCase()).join(', ');
}
