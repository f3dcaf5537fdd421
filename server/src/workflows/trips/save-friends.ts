import { EDIT_CONFLICT } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { inArray } from 'drizzle-orm';
import type { GuestCaller } from '../../records/accounts/caller';
import { updateBooking } from '../../records/bookings/save-booking';
import type { Database } from '../../foundation/database/database';
import { Refusal } from '../../foundation/http/refusal';
import { requireLedBooking } from '../../records/trips/find-bookings';
import { bookings } from '../../records/bookings/tables';

/** `replaces` is a list because a sender whose answers were lost cannot know which save arrived. */
export async function saveFriends(
  db: Database,
  guest: GuestCaller,
  bookingId: number,
  friends: string,
  replaces?: string[],
): Promise<void> {
  const { reference } = await requireLedBooking(db, guest, bookingId);
  const isExpected = replaces && inArray(bookings.friends, [...replaces, friends]);
  if (await updateBooking(db, bookingId, { friends }, isExpected)) return;
  const reason = t(
    'They have been changed on another device. Please choose which to keep in the summary of {reference}.',
    { reference },
  );
  throw new Refusal(409, EDIT_CONFLICT, reason);
}
