import type { PassengerField } from '@gangway/shared/domain';
import { isValidPhoneNumber, validatePhoneNumberLength } from 'libphonenumber-js/min';
import type { Detail } from '../autosave/edits';

/** That of most passports, and all that their machine-readable line has room for. */
const PASSPORT_NUMBER_LENGTH = 9;
const SHORTEST_LIKELY_NUMBER = 5;

/** Whether an entry is so short that leaving its field is not enough: the guest must press Save. */
export function isStub(field: PassengerField, entry: unknown): boolean {
  const length = typeof entry === 'string' ? entry.trim().length : 0;
  return field === 'passportNumber' && length > 0 && length < SHORTEST_LIKELY_NUMBER;
}

/**
 * Whether a valid value, in a field that the guest is still in, may be only a step on the way to
 * what they mean. It then waits until they leave the field.
 */
export function looksUnfinished(field: PassengerField, value: Detail, saved: Detail): boolean {
  const old = typeof saved === 'string' ? saved : '';
  if (value === null) return old !== '' && field !== 'passportCountry';
  if (typeof value !== 'string' || value === old) return false;

  switch (field) {
    case 'phone':
    case 'kinPhone': {
      const canGrow = validatePhoneNumberLength(`${value}0`) !== 'TOO_LONG';
      const replacesAnother = !value.startsWith(old);
      return canGrow && (replacesAnother || !isValidPhoneNumber(value));
    }
    case 'passportNumber':
      return value.length < Math.max(old.length, PASSPORT_NUMBER_LENGTH);
    case 'firstName':
    case 'middleNames':
    case 'lastName':
      return value.length < Math.max(old.length, 2);
    // Changing a date part by part passes through other real dates.
    case 'dateOfBirth':
    case 'passportExpiry':
      return old !== '';
    default:
      return old.startsWith(value);
  }
}
