import { isDeepStrictEqual } from 'node:util';
import type { FlotillaBoat, NewNotice, SentNotice } from '@gangway/shared/contract';
import { counted, fullName, todayIn } from '@gangway/shared/domain';
import { and, asc, desc, eq, isNull } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { notFound } from '../../foundation/http/refusal';
import { users } from '../../records/accounts/tables';
import { recordActivity } from '../../records/activity/record-activity';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { bookings } from '../../records/bookings/tables';
import { findDepartures, requireDeparture } from '../../records/departures/find-departures';
import { addNotice, updateDeparture } from '../../records/departures/save-departure';
import { departures, notices } from '../../records/departures/tables';
import { passengers } from '../../records/passengers/tables';
import type { Context } from '../context';
import { describeSailing } from '../departures/paperwork';
import { keyReused } from '../ledger/office-call';
import { sailingNoticeMail } from './sailing-notice-mail';

const MOST_PINNED = 3;
const LARGEST_FLOTILLA = 100;

/** The one list for the preview and for sending, so that they cannot differ. A place with no account has no `email`. */
function findAboard(db: Database, departureIds: number[]) {
  return db
    .select({
      departureId: bookings.departureId,
      bookingId: bookings.id,
      reference: bookings.reference,
      userId: users.id,
      email: users.email,
      firstName: passengers.firstName,
      lastName: passengers.lastName,
    })
    .from(bookings)
    .innerJoin(passengers, eq(passengers.bookingId, bookings.id))
    .leftJoin(users, and(eq(users.id, passengers.userId), isNull(users.disabledAt)))
    .where(and(isAnyOf(bookings.departureId, departureIds), isNull(bookings.cancelledAt)))
    .orderBy(asc(bookings.reference), desc(passengers.isLead), asc(passengers.id));
}

export async function describeFlotilla(db: Database, id: number): Promise<FlotillaBoat[]> {
  const { routeId, startDate } = await requireDeparture(db, id);
  const isAlongside = and(eq(departures.routeId, routeId), eq(departures.startDate, startDate));
  const order = [desc(eq(departures.id, id)), asc(departures.boat)];
  const sailings = await findDepartures(db, isAlongside, { order, limit: LARGEST_FLOTILLA });
  const aboard = await findAboard(
    db,
    sailings.map((sailing) => sailing.id),
  );
  return sailings.map(({ route, ...sailing }) => {
    const own = aboard.filter(({ departureId }) => departureId === sailing.id);
    return {
      ...sailing,
      start_date: startDate,
      start_time: route.startTime,
      end_time: route.endTime,
      start_location: route.startLocation,
      end_location: route.endLocation,
      recipients: own.flatMap(({ email, reference, ...place }) =>
        email ? { email, reference, name: fullName(place) } : [],
      ),
      withoutAddress: own.filter(({ email }) => !email).length,
    };
  });
}

/** Someone who is on two of the bookings gets one mail. */
export function sendNotice(
  context: Context,
  wanted: NewNotice,
  actor: string,
  idempotencyKey: string | undefined,
): Promise<SentNotice> {
  const { subject, text, translations = {} } = wanted;
  const departureIds = [...new Set(wanted.departures)].sort((a, b) => a - b);
  const source = idempotencyKey ? `${actor}:${idempotencyKey}` : null;
  return context.db.transaction(async (tx) => {
    // Whoever writes a departure holds this, and so does whoever moves a booking onto one.
    await waitForOtherImports(tx);
    const [earlier] = source
      ? await tx.select().from(notices).where(eq(notices.source, source))
      : [];
    if (
      earlier &&
      !isDeepStrictEqual(
        [earlier.subject, earlier.text, earlier.translations, earlier.departureIds],
        [subject, text, translations, departureIds],
      )
    )
      throw keyReused();
    if (earlier) return earlier;

    const readers = new Map(
      (await findAboard(tx, departureIds)).flatMap(({ userId, bookingId }) =>
        userId ? [[userId, bookingId]] : [],
      ),
    );
    const [recipients, at] = [readers.size, context.now()];
    const id = await addNotice(tx, {
      departureIds,
      subject,
      text,
      translations,
      recipients,
      source,
    });
    const names = [];
    for (const departureId of departureIds) {
      const sailing = await requireDeparture(tx, departureId);
      const pinned = { id, subject, text, sentOn: todayIn(sailing.brand.timeZone, at) };
      await updateDeparture(tx, departureId, {
        notices: [pinned, ...sailing.notices].slice(0, MOST_PINNED),
      });
      names.push(describeSailing(sailing));
    }
    await context.mail.add(
      tx,
      [...readers].map(([userId, bookingId]) =>
        sailingNoticeMail({ userId, bookingId, noticeId: id }),
      ),
    );
    const detail = `“${subject}” to ${counted(recipients, 'guest')} of ${names.join('; ')}`;
    await recordActivity(tx, { at, actor, action: 'send-notice', detail });
    return { id, recipients };
  });
}

export function unpinNotice({ db, now }: Context, id: number, actor: string): Promise<void> {
  return db.transaction(async (tx) => {
    await waitForOtherImports(tx);
    const [notice] = await tx.select().from(notices).where(eq(notices.id, id));
    if (!notice) throw notFound('There is no notice with that id.');
    for (const departureId of notice.departureIds) {
      const pinned = (await requireDeparture(tx, departureId)).notices;
      await updateDeparture(tx, departureId, { notices: pinned.filter((each) => each.id !== id) });
    }
    await recordActivity(tx, { at: now(), actor, action: 'unpin-notice', detail: notice.subject });
  });
}
