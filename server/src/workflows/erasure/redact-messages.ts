import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { rewriteMessage } from '../../records/messages/save-message';
import { contactMessages } from '../../records/messages/tables';
import type { Database } from '../../foundation/database/database';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { PassengerRow } from '../../records/passengers/tables';

/** A placeholder such as "n/a" or "Mum" would match words that tell nobody anything. */
const SHORTEST_MATCH = 5;

/** Finds a value as a whole word, in any case, however it is spaced or punctuated. */
function patternOf(value: string | null): RegExp[] {
  const characters = value?.match(/[\p{L}\p{M}\p{N}]/gu) ?? [];
  if (characters.length < SHORTEST_MATCH) return [];
  const body = characters.join(String.raw`[\s\p{P}+]{0,3}`);
  return [new RegExp(String.raw`(?<![\p{L}\p{N}])\+?${body}(?![\p{L}\p{N}])`, 'giu')];
}

/** The ways to dial a stored number, from abroad and at home. Each goes before those that it holds. */
function spellingsOf(stored: string | null): (string | null)[] {
  const phone = stored && parsePhoneNumberFromString(stored);
  if (!phone) return [stored];
  const { countryCallingCode: code, nationalNumber: number } = phone;
  const abroad = ['011', '00', ''].flatMap((exit) => [
    `${exit}${code}0${number}`,
    `${exit}${code}${number}`,
  ]);
  return [...abroad, `0${number}`, phone.formatNational(), number];
}

/** Guests also send the office their passport numbers and next of kin through the contact form. */
export async function redactMessages(tx: Database, places: readonly PassengerRow[]): Promise<void> {
  const bookingIds = places.map(({ bookingId }) => bookingId);
  const sent = await tx
    .select()
    .from(contactMessages)
    .where(isAnyOf(contactMessages.bookingId, bookingIds));

  for (const { id, bookingId, message } of sent) {
    const redacted = places
      .filter((place) => place.bookingId === bookingId)
      // The address goes before the name, which it often holds.
      .flatMap((place) => [
        place.passportNumber,
        place.kinEmail,
        ...spellingsOf(place.kinPhone),
        place.kinName,
      ])
      .flatMap(patternOf)
      .reduce((text, pattern) => text.replace(pattern, '[erased]'), message);
    if (redacted !== message) await rewriteMessage(tx, id, redacted);
  }
}
