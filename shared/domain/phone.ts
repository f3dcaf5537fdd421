import { parsePhoneNumberFromString, type CountryCode } from 'libphonenumber-js/min';
import { DEFAULT_PHONE_COUNTRY } from './constants';

/**
 * A phone number in E.164, or null if it cannot be one. Only its length is checked: numbering
 * plans change faster than their published lists, and a real number must never be refused.
 */
export function toE164(text: string, country: CountryCode = DEFAULT_PHONE_COUNTRY): string | null {
  const dialled = text.replace(/[\s().\p{Pd}\p{Cf}/]/gu, '').replace(/^00/, '+');
  const phone = parsePhoneNumberFromString(dialled, { defaultCountry: country, extract: false });
  return phone?.isPossible() ? phone.number : null;
}
