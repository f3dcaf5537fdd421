import { nameOn, type PersonName } from '@gangway/shared/domain';
import { and, eq, isNull, ne, or, sql, type Column } from 'drizzle-orm';
import { users } from '../../records/accounts/tables';
import { updateUser } from '../../records/accounts/users';
import { updateBooking } from '../../records/bookings/save-booking';
import { bookings } from '../../records/bookings/tables';
import type { Database } from '../../foundation/database/database';
import { renameSeatsOn } from '../../records/extras/seat-holders';
import { extraSeats } from '../../records/extras/tables';
import { updatePlace } from '../../records/passengers/save-place';
import { passengers, type PassengerRow } from '../../records/passengers/tables';

type WholeName = Record<keyof PersonName, string>;

function ifWhole({ firstName, lastName }: PersonName): WholeName | null {
  return firstName === null || lastName === null ? null : { firstName, lastName };
}

function bears(holder: Record<keyof PersonName, Column>, { firstName, lastName }: WholeName) {
  return and(eq(sql`coalesce(${holder.firstName}, '')`, firstName), eq(holder.lastName, lastName));
}

async function renameCopies(tx: Database, place: PassengerRow, from: WholeName, to: WholeName) {
  const { id, bookingId, userId, isLead, acceptedAt } = place;
  if (isLead) await updateBooking(tx, bookingId, to, bears(bookings, from));

  // A seat that names no place is taken for this one's, unless another passenger has that name.
  const isNamesake = and(
    eq(passengers.bookingId, bookingId),
    ne(passengers.id, id),
    bears(passengers, from),
  );
  const isTheirs = or(
    eq(extraSeats.passengerId, id),
    (await tx.$count(passengers, isNamesake)) ? undefined : isNull(extraSeats.passengerId),
  );
  await renameSeatsOn(tx, bookingId, and(isTheirs, bears(extraSeats, from)), to);

  if (userId === null) return;
  // A lead must not rename an account that is in use by inviting it.
  const isUnused = and(isNull(users.passwordHash), isNull(users.lastLoginAt));
  await updateUser(
    tx,
    userId,
    to,
    and(bears(users, from), isLead || acceptedAt ? undefined : isUnused),
  );
}

/**
 * Passes a corrected name on to the booking, seats and account that still bear the old one. They
 * keep it while a part is empty, as it is halfway through being retyped. Lock the booking first.
 */
export async function followName(
  tx: Database,
  before: PassengerRow,
  after: PassengerRow,
): Promise<void> {
  const from = ifWhole(before.lastWholeName ?? nameOn(before));
  if (!from) return;
  const to = ifWhole(nameOn(after));
  if (to && (to.firstName !== from.firstName || to.lastName !== from.lastName)) {
    await renameCopies(tx, after, from, to);
  }
  if (to && !before.lastWholeName) return;
  await updatePlace(tx, after.id, { lastWholeName: to ? null : from });
}
