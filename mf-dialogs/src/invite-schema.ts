import { messages } from '@gangway/shared/contract';
import {
  correctedEmail,
  holdsPersonalDetails,
  keepsName,
  nameOn,
  normaliseText,
  phrase,
  type Passenger,
} from '@gangway/shared/domain';
import * as z from 'zod/mini';
import { fitsAField, repeats, requiredEmail, requiredLine } from './form/rules';

const entriesSchema = z.object({
  firstName: z.string().check(z.overwrite(normaliseText), fitsAField),
  lastName: requiredLine,
  singleName: z.boolean(),
  /** Null until the lead has said. */
  samePerson: z.nullable(z.boolean()),
  email: requiredEmail,
  confirmEmail: requiredEmail,
});

export type Entries = z.infer<typeof entriesSchema>;

export function firstNameIn({ firstName, singleName }: Entries): string {
  return singleName ? '' : normaliseText(firstName);
}

/** A guest who has accepted takes their details with them, so the lead has none to ask about. */
export function hasDetailsToKeep({ details }: Passenger): boolean {
  return details !== null && holdsPersonalDetails(details);
}

/** What the lead has said, else yes while the name is the one that the details were entered under. */
export function isSamePerson(place: Passenger, entries: Entries): boolean | null {
  const name = { firstName: firstNameIn(entries), lastName: normaliseText(entries.lastName) };
  const isUnchanged = !place.formerName && place.details && keepsName(nameOn(place.details), name);
  return entries.samePerson ?? (isUnchanged ? true : null);
}

export function entriesOf(place: Passenger): Entries {
  const { details, invitedEmail } = place;
  return {
    firstName: details?.firstName ?? '',
    lastName: details?.lastName ?? '',
    singleName: details?.singleName ?? false,
    samePerson: null,
    email: (details && (details.email ?? invitedEmail)) ?? '',
    // A corrected address has just been typed twice, in the passenger form.
    confirmEmail: correctedEmail(place) ?? '',
  };
}

export function invitationSchema(place: Passenger): z.ZodMiniType<Entries, Entries> {
  return entriesSchema.check(
    z.refine((entries) => entries.singleName || entries.firstName !== '', {
      error: messages.required,
      path: ['firstName'],
    }),
    z.refine((entries) => !hasDetailsToKeep(place) || isSamePerson(place, entries) !== null, {
      error: phrase('Please say whether this is the same person'),
      path: ['samePerson'],
    }),
    repeats('email', 'confirmEmail', messages.emailsDiffer),
  );
}
