import { nameOn, type PersonName } from '@gangway/shared/domain';
import { and, eq, isNull, ne, or, sql, type Column } from 'drizzle-orm';
import { users } from '../../records/accounts/tables';
import { bookings } from '../../records/bookings/tables';
import type { Database } from '../../foundation/database/database';
import { extraSeats } from '../../records/extras/tables';
import { isSeatOn } from '../../records/extras/is-seat-on';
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
  if (isLead) {
    await tx
      .update(bookings)
      .set(to)
      .where(and(eq(bookings.id, bookingId), bears(bookings, from)));
  }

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
  await tx
    .update(extraSeats)
    .set(to)
    .where(and(isSeatOn(tx, bookingId), isTheirs, bears(extraSeats, from)));

  if (userId === null) return;
  // A lead must not rename an account that is in use by inviting it.
  const isUnused = and(isNull(users.passwordHash), isNull(users.lastLoginAt));
  await tx
    .update(users)
    .set(to)
    .where(
      and(eq(users.id, userId), bears(users, from), isLead || acceptedAt ? undefined : isUnused),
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
  await tx
    .update(passengers)
    .set({ lastWholeName: to ? null : from })
    .where(eq(passengers.id, after.id));
}
