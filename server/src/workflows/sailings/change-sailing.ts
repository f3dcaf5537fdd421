import type { SailingChange } from '@gangway/shared/contract';
import {
  BOOKING_YEARS,
  daysBetween,
  finishDate,
  formatDate,
  hasPassed,
  isInBookingYears,
  todayIn,
} from '@gangway/shared/domain';
import { and, eq, gt, isNull, sql } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { invalidField } from '../../foundation/http/refusal';
import { recordActivities } from '../../records/activity/record-activity';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { lockBookings } from '../../records/bookings/lock-booking';
import { bookings } from '../../records/bookings/tables';
import { routes } from '../../records/catalogue/tables';
import { requireDeparture, type Sailing } from '../../records/departures/find-departures';
import { updateDeparture } from '../../records/departures/save-departure';
import { departures, type DepartureRow } from '../../records/departures/tables';
import { differences } from '../bookings/amendment';
import type { Context } from '../context';
import { findExtras } from '../departures/find-extras';
import { describeSailing } from '../departures/paperwork';

const OVERRIDES = [
  ['start_time', 'startTime', 'Starts at'],
  ['end_time', 'endTime', 'Ends at'],
  ['start_location', 'startLocation', 'Starts from'],
  ['end_location', 'endLocation', 'Ends in'],
] as const;

async function moveTo(
  tx: Database,
  sailing: Sailing,
  { start_date: startDate, extras_move: extrasMove = true }: SailingChange,
  now: Date,
) {
  if (!startDate || startDate === sailing.startDate) return {};
  const refuse = (cause: string) => invalidField('start_date', cause);
  if (!isInBookingYears(startDate)) throw refuse(`Please enter a date ${BOOKING_YEARS}`);
  // A mistyped year would have its passports erased.
  const lastDay = finishDate({ ...sailing, startDate });
  if (hasPassed(lastDay, todayIn(sailing.brand.timeZone, now)))
    throw refuse(`The trip would have ended on ${formatDate(lastDay)}`);
  const { routeId, durationDays, boat } = departures;
  const isThere = and(
    eq(routeId, sailing.routeId),
    eq(departures.startDate, startDate),
    eq(durationDays, sailing.durationDays),
    sql`lower(${boat}) = lower(${sailing.boat ?? ''})`,
  );
  if (await tx.$count(departures, isThere)) {
    throw refuse(
      `${describeSailing({ ...sailing, startDate })} is a departure already. Move the bookings to it instead.`,
    );
  }
  return {
    startDate,
    formerDates: [...sailing.formerDates.filter((date) => date !== startDate), sailing.startDate],
    extrasShift: sailing.extrasShift - (extrasMove ? 0 : daysBetween(sailing.startDate, startDate)),
  };
}

async function changeOne(
  context: Context,
  tx: Database,
  id: number,
  wanted: SailingChange,
  actor: string,
): Promise<string[]> {
  const [before, at] = [await requireDeparture(tx, id), context.now()];
  const usual = theRow(await tx.select().from(routes).where(eq(routes.id, before.routeId)));
  const changes: Partial<DepartureRow> = await moveTo(tx, before, wanted, at);
  for (const [name, field] of OVERRIDES) {
    if (wanted[name] !== undefined)
      changes[field] = wanted[name] === usual[field] ? null : wanted[name];
  }
  if (Object.keys(changes).length === 0) return [];
  await updateDeparture(tx, id, changes);

  const after = await requireDeparture(tx, id);
  const change = differences([
    ['Date', formatDate(before.startDate, 'short'), formatDate(after.startDate, 'short')],
    ...OVERRIDES.map(([, field, label]): [string, string, string] => [
      label,
      before.route[field] ?? 'none',
      after.route[field] ?? 'none',
    ]),
  ]);
  if (!change) return [];
  const aboard = await tx
    .select({ bookingId: bookings.id })
    .from(bookings)
    .where(eq(bookings.departureId, id));
  const entry = {
    at,
    actor,
    action: 'change-sailing',
    detail: `${describeSailing(before)}: ${change}`,
  } as const;
  await recordActivities(
    tx,
    (aboard.length > 0 ? aboard : [{ bookingId: null }]).map((each) => ({ ...entry, ...each })),
  );
  const isDueLater = and(
    eq(bookings.departureId, id),
    isNull(bookings.cancelledAt),
    gt(bookings.balanceDue, after.startDate),
  );
  const dueLater = changes.startDate
    ? await tx.select({ reference: bookings.reference }).from(bookings).where(isDueLater)
    : [];
  const stranded = (await findExtras(tx, after))
    .filter(
      ({ seats, date }) => seats.length > 0 && (date < after.startDate || date > after.finishDate),
    )
    .map(
      ({ name, date }) =>
        `${name} has sold seats, and stays on ${formatDate(date)}, which is outside the trip.`,
    );
  return [
    ...stranded,
    ...dueLater.map(({ reference }) => `The balance of ${reference} now falls due after it sails.`),
  ];
}

/** No booking is written, so due dates stay, and a file that has not changed undoes nothing. Gives its warnings. */
export function changeSailing(
  context: Context,
  id: number,
  wanted: SailingChange,
  actor: string,
): Promise<string[]> {
  const ids = [...new Set([id, ...(wanted.also ?? [])])];
  return context.db.transaction(async (tx) => {
    await waitForOtherImports(tx);
    await lockBookings(tx, isAnyOf(bookings.departureId, ids));
    const warnings: string[] = [];
    for (const each of ids) warnings.push(...(await changeOne(context, tx, each, wanted, actor)));
    return [...new Set(warnings)];
  });
}
