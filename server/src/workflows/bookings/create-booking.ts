import { randomInt } from 'node:crypto';
import { PLEASE_CONFIRM, type NewBooking } from '@gangway/shared/contract';
import { defaultBalanceDue, formatMoney } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { invalidField, Refusal } from '../../foundation/http/refusal';
import { hashSecret } from '../../foundation/secrets';
import { recordActivity } from '../../records/activity/record-activity';
import { hasReference } from '../../records/bookings/filters';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { addCreationKey } from '../../records/bookings/save-booking';
import { bookings, creationKeys } from '../../records/bookings/tables';
import { sailingInWords } from '../../records/departures/sailing-in-words';
import { currencyObstacles } from '../../records/releases/currencies';
import type { Context } from '../context';
import { bookingConfirmationMail } from '../imports/booking-confirmation-mail';
import type { ImportedCells } from '../imports/booking-fields';
import { createBookings } from '../imports/create-bookings';
import type { BookingRow } from '../imports/read-rows';
import { sailingOf } from '../imports/sailing-of';
import { keyReused } from '../ledger/office-call';
import { checkNotStaff } from './check-not-staff';
import { checkDeposit, checkDueDates, checkReserved, requirePrice } from './check-terms';
import { findRoute } from './find-route';
import { timetableWith } from './timetable-with';

/** No vowels, and nothing that is misread when it is copied into a bank transfer. */
const REFERENCE_SIGNS = '34679CDFHJKMNPRTWX';

/** Not the next number, which the system that exports the bookings may have given away. */
function inventReference(abbr: string): string {
  const sign = () => REFERENCE_SIGNS[randomInt(REFERENCE_SIGNS.length)];
  return `${abbr}-${Array.from({ length: 6 }, sign).join('')}`;
}

async function freeReference(
  tx: Database,
  wanted: string | undefined,
  abbr: string,
): Promise<string> {
  const reference = (wanted ?? inventReference(abbr)).toUpperCase();
  if (!(await tx.$count(bookings, hasReference(reference)))) return reference;
  if (wanted) throw invalidField('reference', `There is already a booking ${reference}`);
  return freeReference(tx, wanted, abbr);
}

/** The booking as a row of an import would give it. */
async function toRow(tx: Database, wanted: NewBooking, now: Date): Promise<BookingRow> {
  const { routeId, startDate, currency, email, passengers, reserved = 0, depositDue } = wanted;
  const { brand, route } = await findRoute(tx, routeId, now);
  const total = requirePrice(wanted.total, currency, 'total');
  const deposit = requirePrice(wanted.deposit ?? 0, currency, 'deposit');
  const balanceDue = wanted.balanceDue ?? defaultBalanceDue(startDate, brand.payPeriodWeeks);
  checkDeposit({ total, deposit, currency });
  if (depositDue) checkDueDates({ depositDue, balanceDue });
  checkReserved(passengers, reserved);
  await checkNotStaff(tx, email);
  const obstacle = (await currencyObstacles(tx, [currency]))(currency);
  if (obstacle) throw invalidField('currency', obstacle);

  const cells: ImportedCells = {
    ...{ email, currency, passengers, reserved },
    made_in_office: true,
    reference: await freeReference(tx, wanted.reference, brand.abbr),
    brand: brand.abbr,
    route: route.name,
    start_date: startDate,
    trip_duration: wanted.durationDays,
    boat: wanted.boat,
    class: wanted.className || null,
    language: wanted.language,
    first_name: wanted.firstName,
    last_name: wanted.lastName,
    total_cost: total,
    deposit_min: deposit,
    deposit_due: depositDue,
    due_date: wanted.balanceDue,
  };
  return { number: 1, cells, brand, routeId };
}

const hashOf = (wanted: NewBooking) =>
  hashSecret(JSON.stringify({ ...wanted, askFirst: undefined }));

/** The reference that the same call was given before, if it was. Ask under the import's lock. */
async function findRepeat(tx: Database, wanted: NewBooking, actor: string, key: string) {
  const [earlier] = await tx
    .select({ reference: bookings.reference, requestHash: creationKeys.requestHash })
    .from(creationKeys)
    .innerJoin(bookings, eq(bookings.id, creationKeys.bookingId))
    .where(and(eq(creationKeys.actor, actor), eq(creationKeys.key, key)));
  if (earlier && earlier.requestHash !== hashOf(wanted)) throw keyReused();
  return earlier?.reference;
}

/** Written by the import's own code, so that a file can carry the booking later. */
export function createBooking(
  { db, mail, now }: Context,
  wanted: NewBooking,
  actor: string,
  key?: string,
): Promise<{ reference: string; warnings?: string[] }> {
  return db.transaction(async (tx) => {
    await waitForOtherImports(tx);
    const earlier = key && (await findRepeat(tx, wanted, actor, key));
    if (earlier) return { reference: earlier };

    const at = now();
    const row = await toRow(tx, wanted, at);
    const timetable = await timetableWith(tx, sailingOf(row));
    const warnings = timetable.boatWarnings(wanted.boat ?? '');
    if (wanted.askFirst && warnings.length > 0)
      throw new Refusal(409, PLEASE_CONFIRM, warnings.join(' '));
    const circumstances = { timetable, createdAt: at, getsScheduledMail: !wanted.noMail };
    const lead = theRow(await createBookings(tx, [row], circumstances));
    if (!wanted.noMail) await mail.add(tx, [bookingConfirmationMail(lead)]);
    if (key) {
      const { bookingId } = lead;
      await addCreationKey(tx, { actor, key, bookingId, requestHash: hashOf(wanted) });
    }

    const { reference, route, total_cost: total, currency } = row.cells;
    const detail = `${sailingInWords(route, sailingOf(row))}, ${formatMoney(total, currency)}`;
    await recordActivity(tx, {
      at,
      actor,
      action: 'create-booking',
      bookingId: lead.bookingId,
      detail,
    });
    return warnings.length > 0 ? { reference, warnings } : { reference };
  });
}
