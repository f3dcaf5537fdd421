import { parsePhoneNumberFromString } from 'libphonenumber-js/min';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/database';
import { redact } from '../../foundation/redact';
import { rewriteMessage } from '../../records/messages/save-message';
import { contactMessages } from '../../records/messages/tables';
import type { PassengerRow } from '../../records/passengers/tables';

/** The ways to dial a stored number, from abroad and at home. Each goes before those that it holds. */
export function spellingsOf(stored: string | null): (string | null)[] {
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
    const values = places
      .filter((place) => place.bookingId === bookingId)
      // The address goes before the name, which it often holds.
      .flatMap((place) => [
        place.passportNumber,
        place.kinEmail,
        ...spellingsOf(place.kinPhone),
        place.kinName,
      ]);
    const redacted = redact(message, values);
    if (redacted !== message) await rewriteMessage(tx, id, redacted);
  }
}
