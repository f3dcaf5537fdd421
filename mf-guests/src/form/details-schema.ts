import { messages } from '@gangway/shared/contract';
import {
  DIETS,
  DOCUMENT_TYPES,
  MAX_TEXT_LENGTH,
  SEXES,
  inLanguage,
  isEmail,
  isPlainDate,
  isPossibleBirthDate,
  normaliseEmail,
  normaliseText,
  phrase,
  toE164,
  type PassengerDetails,
  type PassengerField,
  type PlainDate,
} from '@gangway/shared/domain';
import * as z from 'zod/mini';
import { dateFrom, type DateEntry, type EmailEntry, type Entries } from './entries';
import { needsChecking, type PhoneEntry } from './phone-entry';

// Otherwise zod tries `new Function`, which the content security policy reports.
z.config({ jitless: true });

/** For each detail, the schema that turns its entry into what is stored. Blank becomes null. */
export type DetailSchemas = {
  [Field in PassengerField]: z.ZodMiniType<PassengerDetails[Field], Entries[Field]>;
};

const text = () =>
  z.pipe(
    z
      .string()
      .check(
        z.overwrite(normaliseText),
        z.maxLength(MAX_TEXT_LENGTH, messages.tooLong(MAX_TEXT_LENGTH)),
      ),
    z.transform((line) => line || null),
  );

function email(mismatch: string) {
  const isBlankOrEmail = (address: string) => !address.trim() || isEmail(address);
  const isConfirmed = ({ address, confirmation }: EmailEntry) =>
    normaliseEmail(address) === normaliseEmail(confirmation);
  const typed = z.string().check(z.refine(isBlankOrEmail, messages.passengerEmailsInvalid));
  return z.pipe(
    z
      .object({ address: typed, confirmation: z.string() })
      .check(z.refine(isConfirmed, { error: mismatch, path: ['confirmation'] })),
    z.transform(({ address }) => normaliseEmail(address) || null),
  );
}

function date(isPossible: (date: string) => boolean, error: string) {
  const isBlankOrPossible = (entry: DateEntry) => {
    const joined = dateFrom(entry);
    return joined === null || isPossible(joined);
  };
  return z.pipe(
    z.custom<DateEntry>().check(z.refine(isBlankOrPossible, { error, path: ['day'] })),
    z.transform(dateFrom),
  );
}

const phone = () =>
  z.pipe(
    z.custom<PhoneEntry>().check(
      z.refine(
        ({ number, country }) => !number.trim() || toE164(number, country) !== null,
        messages.invalidPhone,
      ),
      z.refine(
        (entry) => !needsChecking(entry),
        phrase('This number looks too short. Please check it.'),
      ),
    ),
    z.transform(({ number, country }) => toE164(number, country)),
  );

const yesOrNo = z.pipe(
  z.nullable(z.enum(['yes', 'no'])),
  z.transform((answer) => (answer === null ? null : answer === 'yes')),
);

/** Its messages are English, since the form and the drafts keep them. They are retold when shown. */
export function detailsSchema(today: PlainDate): z.ZodMiniObject<DetailSchemas> {
  return inLanguage('en', () =>
    z.object<DetailSchemas>({
      firstName: text(),
      middleNames: text(),
      lastName: text(),
      email: email(messages.emailsDiffer),
      sex: z.nullable(z.enum(SEXES)),
      dateOfBirth: date((day) => isPossibleBirthDate(day, today), messages.invalidBirthDate),
      birthCity: text(),
      residenceCountry: text(),
      nationality: text(),
      passportNumber: text(),
      passportExpiry: date(isPlainDate, messages.invalidDate),
      passportCountry: text(),
      phone: phone(),
      occupation: text(),
      kinName: text(),
      kinRelationship: text(),
      kinEmail: email(messages.kinEmailsDiffer),
      kinPhone: phone(),
      hasSailedBefore: yesOrNo,
      diets: z.array(z.enum(DIETS)),
      allergies: text(),
      singleName: z.boolean(),
      contactViaLead: z.boolean(),
      documentType: z.enum(DOCUMENT_TYPES),
      guardianId: z.pipe(
        z.string(),
        z.transform((id) => (id ? Number(id) : null)),
      ),
    }),
  );
}
