import type { Diet, DocumentType, PassengerDetails, PlainDate } from '@gangway/shared/domain';
import { phoneEntry, type PhoneEntry } from './phone-entry';

export interface DateEntry {
  day: string;
  month: string;
  year: string;
}

export interface EmailEntry {
  address: string;
  confirmation: string;
}

export type TextEntryField =
  | 'firstName'
  | 'middleNames'
  | 'lastName'
  | 'birthCity'
  | 'passportNumber'
  | 'occupation'
  | 'kinName'
  | 'kinRelationship'
  | 'allergies';
export type CountryEntryField = 'residenceCountry' | 'nationality' | 'passportCountry';
export type DateEntryField = 'dateOfBirth' | 'passportExpiry';
export type EmailEntryField = 'email' | 'kinEmail';
export type PhoneEntryField = 'phone' | 'kinPhone';

/** What the form's controls hold, under the name of the detail that they make up together. */
export type Entries = Record<TextEntryField | CountryEntryField, string> &
  Record<DateEntryField, DateEntry> &
  Record<EmailEntryField, EmailEntry> &
  Record<PhoneEntryField, PhoneEntry> & {
    sex: PassengerDetails['sex'];
    hasSailedBefore: 'yes' | 'no' | null;
    diets: Diet[];
    singleName: boolean;
    contactViaLead: boolean;
    documentType: DocumentType;
    guardianId: string;
  };

function dateEntry(date: PlainDate | null): DateEntry {
  const [year = '', month = '', day = ''] = date?.split('-') ?? [];
  return { day, month, year };
}

/** Null when all three parts are blank. Otherwise a date only if they make one. */
export function dateFrom({ day, month, year }: DateEntry): string | null {
  return day || month || year ? `${year}-${month}-${day}` : null;
}

function emailEntry(address: string | null): EmailEntry {
  return { address: address ?? '', confirmation: address ?? '' };
}

function yesOrNo(answer: boolean | null) {
  if (answer === null) return null;
  return answer ? 'yes' : 'no';
}

export function entriesFrom(details: PassengerDetails): Entries {
  return {
    firstName: details.firstName ?? '',
    middleNames: details.middleNames ?? '',
    lastName: details.lastName ?? '',
    email: emailEntry(details.email),
    sex: details.sex,
    dateOfBirth: dateEntry(details.dateOfBirth),
    birthCity: details.birthCity ?? '',
    residenceCountry: details.residenceCountry ?? '',
    nationality: details.nationality ?? '',
    passportNumber: details.passportNumber ?? '',
    passportExpiry: dateEntry(details.passportExpiry),
    passportCountry: details.passportCountry ?? '',
    phone: phoneEntry(details.phone),
    occupation: details.occupation ?? '',
    kinName: details.kinName ?? '',
    kinRelationship: details.kinRelationship ?? '',
    kinEmail: emailEntry(details.kinEmail),
    kinPhone: phoneEntry(details.kinPhone),
    hasSailedBefore: yesOrNo(details.hasSailedBefore),
    diets: details.diets,
    allergies: details.allergies ?? '',
    singleName: details.singleName ?? false,
    contactViaLead: details.contactViaLead ?? false,
    documentType: details.documentType ?? 'passport',
    guardianId: String(details.guardianId ?? ''),
  };
}
