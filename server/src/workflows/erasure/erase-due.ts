import { plusDays, todayIn } from '@gangway/shared/domain';
import { and, asc, eq, inArray, isNull, lt } from 'drizzle-orm';
import { setTimeout as pause } from 'node:timers/promises';
import { bookings } from '../../records/bookings/tables';
import { brands, routes } from '../../records/catalogue/tables';
import { FINISH_DATE, requireDeparture } from '../../records/departures/find-departures';
import { departures } from '../../records/departures/tables';
import { erasePlaces } from '../../records/passengers/save-place';
import { describeSailing } from '../departures/paperwork';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import { recordActivity } from '../../records/activity/record-activity';
import { passengers } from '../../records/passengers/tables';
import type { Context } from '../context';
import { redactMessages } from './redact-messages';

/** Whatever another transaction holds is left for the next round, so nothing here can deadlock. */
async function eraseDeparture({ db, now }: Context, id: number, afterDays: number): Promise<void> {
  await db.transaction(async (tx) => {
    const sailing = await requireDeparture(tx, id);
    // An admin who takes the setting back stops a round that has begun.
    if (sailing.brand.eraseAfterDays !== afterDays) return;

    // Locked, so that none can move to a coming trip while its passports are being erased.
    const held = await tx
      .select({ id: bookings.id })
      .from(bookings)
      .where(eq(bookings.departureId, id))
      .for('no key update', { skipLocked: true });
    const places = await tx
      .select()
      .from(passengers)
      .where(
        and(
          isAnyOf(
            passengers.bookingId,
            held.map((booking) => booking.id),
          ),
          isNull(passengers.erasedOn),
        ),
      )
      .for('no key update', { skipLocked: true });
    if (places.length === 0) return;

    await redactMessages(tx, places);
    const ids = places.map((place) => place.id);
    await erasePlaces(tx, ids, todayIn(sailing.brand.timeZone, now()));
    await recordActivity(tx, {
      at: now(),
      actor: 'Gangway',
      action: 'erase-passports',
      detail: `${sailing.brand.name}, ${describeSailing(sailing)}. Places: ${places.length}`,
    });
  });
}

/** Erases the passports and next of kin whose time is up. Any number of servers may run it at once. */
export async function eraseDue(context: Context, signal?: AbortSignal): Promise<void> {
  const { db, now } = context;
  for (const { id, timeZone, eraseAfterDays } of await db.select().from(brands)) {
    if (eraseAfterDays === null) continue;
    const unerased = db
      .select({ id: bookings.departureId })
      .from(bookings)
      .innerJoin(passengers, eq(passengers.bookingId, bookings.id))
      .where(isNull(passengers.erasedOn));
    const due = await db
      .select({ id: departures.id })
      .from(departures)
      .innerJoin(routes, eq(routes.id, departures.routeId))
      .where(
        and(
          eq(routes.brandId, id),
          lt(FINISH_DATE, plusDays(todayIn(timeZone, now()), -eraseAfterDays)),
          inArray(departures.id, unerased),
        ),
      )
      .orderBy(asc(departures.id));
    for (const departure of due) {
      if (signal?.aborted) return;
      await eraseDeparture(context, departure.id, eraseAfterDays);
      // The embedded database never yields by itself, and guests are waiting on it too.
      await pause(0);
    }
  }
}
