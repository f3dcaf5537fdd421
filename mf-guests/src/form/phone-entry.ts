import { DEFAULT_PHONE_COUNTRY } from '@gangway/shared/domain';
import {
  getCountryCallingCode,
  getExampleNumber,
  parsePhoneNumberFromString,
  type CountryCode,
} from 'libphonenumber-js/min';
import metadata from 'libphonenumber-js/min/metadata';
import examples from 'libphonenumber-js/mobile/examples';

export interface PhoneEntry {
  country: CountryCode;
  number: string;
}

const INTERNATIONAL_PREFIX = /^[\s(]*(?:\+|00)\s*/;

/** The country that a number's own dialling code names. Where several share it, `chosen` stays. */
export function countryDialled(number: string, chosen: CountryCode): CountryCode {
  if (!INTERNATIONAL_PREFIX.test(number)) return chosen;
  const digits = number.replace(INTERNATIONAL_PREFIX, '');
  // No dialling code is the start of another, so at most one of these is known.
  const countries = [1, 2, 3].flatMap(
    (length) => metadata.country_calling_codes[digits.slice(0, length)] ?? [],
  );
  return countries.includes(chosen) ? chosen : (countries[0] ?? chosen);
}

/** A dialling code in the number would overrule the country just chosen, so it follows suit. */
export function withCountry({ country, number }: PhoneEntry, chosen: CountryCode): string {
  const oldCode = new RegExp(INTERNATIONAL_PREFIX.source + getCountryCallingCode(country) + '\\)?');
  return number.replace(oldCode, `+${getCountryCallingCode(chosen)}`);
}

export function phoneEntry(stored: string | null): PhoneEntry {
  const number = stored ?? '';
  const phone = parsePhoneNumberFromString(number);
  return {
    country: countryDialled(number, phone?.country ?? DEFAULT_PHONE_COUNTRY),
    number: phone?.formatInternational() ?? number,
  };
}

export function exampleNumber(country: CountryCode): string | undefined {
  return getExampleNumber(country, examples)?.formatInternational();
}
