import {
  BLANK_DETAILS,
  PASSENGER_FIELDS,
  fullName,
  type Passenger,
  type PassengerDetails,
} from './passenger';

/** A part that has not been given is null. Someone with a single name has an empty first name. */
export interface PersonName {
  firstName: string | null;
  lastName: string | null;
}

export function nameOn(
  place: Pick<PassengerDetails, 'firstName' | 'lastName' | 'singleName'>,
): PersonName {
  return { firstName: place.singleName ? '' : place.firstName, lastName: place.lastName };
}

/** True unless a part that is known has changed, other than in case or by moving to the other. */
export function keepsName(known: PersonName, given: PersonName): boolean {
  if (fullName(known) === fullName(given)) return true;
  return (['firstName', 'lastName'] as const).every(
    (part) => known[part] === null || known[part].toLowerCase() === given[part]?.toLowerCase(),
  );
}

/** Whether there is more in a place than whom to invite. */
export function holdsPersonalDetails(details: PassengerDetails): boolean {
  const identifying = ['firstName', 'middleNames', 'lastName', 'singleName', 'email'];
  return PASSENGER_FIELDS.some((field) => {
    const value = details[field] ?? BLANK_DETAILS[field];
    if (identifying.includes(field)) return false;
    return Array.isArray(value) ? value.length > 0 : value !== BLANK_DETAILS[field];
  });
}

/** The place's email, if it has been changed away from where its open invitation went. */
export function correctedEmail({ status, invitedEmail, details }: Passenger): string | null {
  const email = details?.email ?? null;
  return status === 'invited' && invitedEmail && email !== invitedEmail ? email : null;
}
