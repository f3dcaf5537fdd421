import { isDeepStrictEqual } from 'node:util';
import type { PersonQuery } from '@gangway/shared/contract';
import { fullName, PASSENGER_FIELDS, toMajorUnits } from '@gangway/shared/domain';
import { and, asc, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { redact } from '../../foundation/redact';
import { findAcceptances } from '../../records/acceptances/acceptances';
import { acceptances } from '../../records/acceptances/tables';
import { ACTIONS } from '../../records/activity/actions';
import { recordActivity } from '../../records/activity/record-activity';
import { activity } from '../../records/activity/tables';
import { hasId } from '../../records/bookings/filters';
import { bookings } from '../../records/bookings/tables';
import { requireDeparture } from '../../records/departures/find-departures';
import { boughtExtras } from '../../records/extras/bought-extras';
import { paymentHistory } from '../../records/ledger/payments';
import type { LedgerEntry } from '../../records/ledger/tables';
import { findNotes } from '../../records/messages/notes';
import { contactMessages } from '../../records/messages/tables';
import { passengers } from '../../records/passengers/tables';
import { givenAnswers } from '../bookings/given-answers';
import type { Context } from '../context';
import { describeSailing } from '../departures/paperwork';
import { wordsOf } from '../statements/matching';
import { bookingIdsOf, findPerson, namesOf, type Person } from './find-person';

/** The ledger lines of their own cards, and those that bear their name. */
function paymentsIn(lines: LedgerEntry[], person: Person) {
  const names = namesOf(person);
  const isTheirs = ({ source, payerName }: LedgerEntry) =>
    person.attempts.some(({ intentId }) => intentId && intentId === source) ||
    names.some((name) => isSameWords(name, payerName ?? ''));
  return lines.filter(isTheirs).map(({ paidOn, kind, method, amount, currency, towards }) => ({
    ...{ date: paidOn, kind, method, towards, currency },
    amount: toMajorUnits(amount, currency),
  }));
}

const isSameWords = (one: string, other: string) =>
  isDeepStrictEqual(wordsOf(one).sort(), wordsOf(other).sort()) && wordsOf(one).length > 0;

async function describeBooking(db: Database, bookingId: number, person: Person) {
  const booking = theRow(await db.select().from(bookings).where(hasId(bookingId)));
  const sailing = await requireDeparture(db, booking.departureId);
  const place = person.stays.find((stay) => stay.booking.id === bookingId)?.place;
  const own = [...namesOf(person), person.email];
  const companions = (
    await db.select().from(passengers).where(eq(passengers.bookingId, bookingId))
  ).filter(({ id }) => id !== place?.id);
  const others = companions.flatMap((each) => [
    each.email,
    each.invitedEmail,
    fullName(each),
    each.passportNumber,
  ]);
  const withoutOthers = (text: string) =>
    redact(
      text,
      others.filter((value) => !own.includes(value)),
      '[a companion]',
    );
  const isAboutThem = (text: string | null) => redact(text ?? '', own) !== (text ?? '');

  const messages = await db
    .select()
    .from(contactMessages)
    .where(
      and(
        eq(contactMessages.bookingId, bookingId),
        eq(contactMessages.userId, person.user?.id ?? 0),
      ),
    );
  const log = await db
    .select()
    .from(activity)
    .where(eq(activity.bookingId, bookingId))
    .orderBy(asc(activity.id));
  const accepted = await findAcceptances(db, eq(acceptances.bookingId, bookingId));
  return {
    reference: booking.reference,
    trip: `${sailing.brand.name}, ${describeSailing(sailing)}`,
    isLead: place?.isLead ?? false,
    language: place?.language ?? booking.language,
    details:
      place &&
      Object.fromEntries(
        PASSENGER_FIELDS.filter((field) => field !== 'guardianId').map((field) => [
          field,
          place[field],
        ]),
      ),
    answers: place?.isLead ? await givenAnswers(db, booking, sailing.brand.questions) : [],
    payments: paymentsIn(await paymentHistory(db, bookingId), person),
    extras: (await boughtExtras(db, bookingId))
      .filter(({ guests }) => guests.some(isAboutThem))
      .map(({ name, date }) => ({ name, date })),
    acceptedTerms: accepted
      .filter(
        ({ passengerName, guardianName }) =>
          isAboutThem(passengerName) || isAboutThem(guardianName),
      )
      .map(({ terms: { title, version }, at, way, guardianName }) => ({
        title,
        version,
        at,
        way,
        byGuardian: guardianName !== null,
      })),
    messages: messages.map(({ sentAt, message }) => ({ sentAt, message: withoutOthers(message) })),
    officeNotes: (await findNotes(db, [bookingId]))
      .filter(({ text }) => place?.isLead || isAboutThem(text))
      .map(({ at, text }) => ({ at, text: withoutOthers(text) })),
    activity: log
      .filter(({ actor, detail }) => actor === person.email || isAboutThem(detail))
      .map(({ at, action, detail }) => ({
        at,
        what: ACTIONS[action],
        detail: detail && withoutOthers(detail),
      })),
  };
}

/** Nothing leaves before its line is in the activity log, which does not say whose it was. */
export async function exportPerson(
  { db, now }: Context,
  query: PersonQuery,
  actor: string,
): Promise<Record<string, unknown>> {
  const person = await findPerson(db, query);
  const { user, email } = person;
  const described = [];
  for (const id of await bookingIdsOf(db, person))
    described.push(await describeBooking(db, id, person));
  const detail = described.map(({ reference }) => reference).join(', ') || null;
  await recordActivity(db, { at: now(), actor, action: 'export-person', detail });
  return {
    exportedAt: now(),
    names: namesOf(person),
    email,
    account: user
      ? {
          hasPassword: user.passwordHash !== null,
          lastSignIn: user.lastLoginAt,
          chosenLanguage: user.language,
          languageAtLastSignIn: user.lastSeenLanguage,
        }
      : null,
    bookings: described,
  };
}
