import { DEFAULT_PHONE_COUNTRY, toE164 } from '@gangway/shared/domain';
import {
  getCountryCallingCode,
  getExampleNumber,
  isSupportedCountry,
  parsePhoneNumberFromString,
  type CountryCode,
} from 'libphonenumber-js/min';
import metadata from 'libphonenumber-js/min/metadata';
import examples from 'libphonenumber-js/mobile/examples';

export interface PhoneEntry {
  country: CountryCode;
  number: string;
  /** The guest picked the country, so it no longer follows their residence. */
  isChosen?: boolean;
  /** The guest says that the number is whole, however short it looks. */
  isChecked?: boolean;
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
    isChosen: false,
    isChecked: true,
  };
}

function homeCountry(residence: string): CountryCode {
  return isSupportedCountry(residence) ? residence : DEFAULT_PHONE_COUNTRY;
}

/** The country that an empty field shows, and that a number is read in. */
export function countryShown(entry: PhoneEntry, residence: string): CountryCode {
  return entry.isChosen || entry.number.trim() ? entry.country : homeCountry(residence);
}

/** The entry after a keystroke. A number that is begun without a dialling code is a local one. */
export function typedOver(entry: PhoneEntry, number: string, residence: string): PhoneEntry {
  const losesItsCode =
    INTERNATIONAL_PREFIX.test(entry.number) && !INTERNATIONAL_PREFIX.test(number);
  const country = countryShown(losesItsCode ? { ...entry, number: '' } : entry, residence);
  return { ...entry, number, country: countryDialled(number, country), isChecked: false };
}

function parsed({ number, country }: PhoneEntry) {
  return parsePhoneNumberFromString(toE164(number, country) ?? '');
}

/** The country of a number typed before the residence. One that cannot be from there stays. */
export function countryAfterMove(entry: PhoneEntry, residence: string): CountryCode {
  if (entry.isChosen || !entry.number.trim() || INTERNATIONAL_PREFIX.test(entry.number)) {
    return entry.country;
  }
  const country = homeCountry(residence);
  return parsed({ ...entry, country })?.isValid() || !parsed(entry) ? country : entry.country;
}

/**
 * Many countries allow lengths that few of their numbers have, so half a mobile number can pass
 * for a whole one. The guest is asked about it, and has the last word.
 */
export function needsChecking(entry: PhoneEntry): boolean {
  const phone = entry.isChecked ? undefined : parsed(entry);
  if (!phone) return false;
  const mobile = getExampleNumber(phone.country ?? entry.country, examples)?.nationalNumber ?? '';
  // A landline is often a digit or two shorter than a mobile.
  const leeway = phone.isValid() ? 2 : 0;
  return phone.nationalNumber.length + leeway < mobile.length;
}

export function exampleNumber(country: CountryCode): string | undefined {
  return getExampleNumber(country, examples)?.formatInternational();
}
