import { defaultBalanceDue, finishDate, formatDate, hasPassed } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import { theRow } from '../../foundation/database/the-row';
import { invalidField } from '../../foundation/http/refusal';
import type { StoredBooking } from '../../records/bookings/tables';
import { sailingInWords } from '../../records/departures/sailing-in-words';
import { updateDeparture } from '../../records/departures/save-departure';
import { departures } from '../../records/departures/tables';
import { isSameSailing, type Sailing } from '../../records/departures/timetable';
import type { Context } from '../context';
import type { Amendment } from './amendment';
import { findRoute } from './find-route';
import { moveSeats } from './move-seats';
import { timetableWith } from './timetable-with';

export const SAILING_FIELDS = ['routeId', 'startDate', 'durationDays', 'boat'] as const;

type Placing = Pick<StoredBooking, 'departureId' | 'balanceDue'>;

/** Moves the booking's seats, and gives where it then sails and when its balance falls due. */
export async function changeDeparture(context: Context, amendment: Amendment): Promise<Placing> {
  const { tx, booking, changes, log, warnings } = amendment;
  const from = theRow(
    await tx.select().from(departures).where(eq(departures.id, booking.departureId)),
  );
  const to = {
    routeId: changes.routeId ?? from.routeId,
    startDate: changes.startDate ?? from.startDate,
    durationDays: changes.durationDays ?? from.durationDays,
    boat: changes.boat ?? from.boat,
  };
  if (isSameSailing(from, to) && from.boat === to.boat) return booking;

  const before = await findRoute(tx, from.routeId, context.now());
  const logChange = (route: string, sailing: Sailing) =>
    log(
      'change-departure',
      `${sailingInWords(before.route.name, from)} → ${sailingInWords(route, sailing)}`,
    );
  // Case does not tell two boats apart, so this corrects the name for everyone aboard.
  if (isSameSailing(from, to)) {
    await updateDeparture(tx, from.id, { boat: to.boat });
    await logChange(before.route.name, to);
    return booking;
  }

  const after = await findRoute(tx, to.routeId, context.now());
  // A mistyped year would have a live booking's passports erased. A past trip's boat can be corrected.
  const lastDay = finishDate(to);
  if (lastDay !== finishDate(from) && hasPassed(lastDay, after.brand.today)) {
    const cause = `That trip ended on ${formatDate(lastDay)}, so the booking cannot move to it`;
    throw invalidField('startDate', cause);
  }
  const timetable = await timetableWith(tx, to);
  warnings.push(...timetable.boatWarnings(to.boat));
  const departureId = timetable.idOf(to);
  const joined = theRow(await tx.select().from(departures).where(eq(departures.id, departureId)));
  if (joined.boat !== to.boat && to.boat !== from.boat) {
    warnings.push(`That departure already exists, and its boat stays spelled “${joined.boat}”.`);
  }
  await moveSeats(context, tx, booking.id, joined);
  await logChange(after.route.name, joined);

  // The brand's usual due date follows the trip. One that was agreed for this booking stays.
  const isUsual =
    booking.balanceDue === defaultBalanceDue(from.startDate, before.brand.payPeriodWeeks);
  const usual = defaultBalanceDue(to.startDate, after.brand.payPeriodWeeks);
  return { departureId, balanceDue: isUsual ? usual : booking.balanceDue };
}
