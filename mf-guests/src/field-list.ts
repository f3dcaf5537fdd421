import {
  currentLanguage,
  fieldLabel,
  type DocumentType,
  type PassengerField,
} from '@gangway/shared/domain';

/** Such as "sex, date of birth, nationality", to follow a colon. */
export function fieldList(fields: readonly PassengerField[], documentType?: DocumentType): string {
  const list = fields.map((field) => fieldLabel(field, documentType)).join(', ');
  // In another language a capital may be part of the spelling, as it is of a German noun.
  return currentLanguage() === 'en' ? list.toLowerCase() : list;
}
