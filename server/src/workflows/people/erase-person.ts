import { messages, PLEASE_CONFIRM, type PersonQuery } from '@gangway/shared/contract';
import { BLANK_DETAILS, fullName } from '@gangway/shared/domain';
import { and, eq, isNull, or, sql } from 'drizzle-orm';
import { isAnyOf } from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/connection';
import { Refusal } from '../../foundation/http/refusal';
import { redact } from '../../foundation/redact';
import { eraseAcceptances } from '../../records/acceptances/acceptances';
import { endEmailChange } from '../../records/accounts/email-links';
import { deletePasswordLinks } from '../../records/accounts/password-links';
import { deleteSessionsOf } from '../../records/accounts/sessions';
import type { User } from '../../records/accounts/tables';
import { updateUser } from '../../records/accounts/users';
import { recordActivities, rewriteActivity } from '../../records/activity/record-activity';
import { activity } from '../../records/activity/tables';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { lockBookings } from '../../records/bookings/lock-booking';
import { deleteSurveyAnswers, updateBooking } from '../../records/bookings/save-booking';
import { bookings } from '../../records/bookings/tables';
import { renameSeatsOn } from '../../records/extras/seat-holders';
import { extraSeats } from '../../records/extras/tables';
import { forgetRefusal } from '../../records/mail/refused-addresses';
import { deleteNote, findNotes } from '../../records/messages/notes';
import { deleteMessagesOf, rewriteMessage } from '../../records/messages/save-message';
import { contactMessages } from '../../records/messages/tables';
import { updatePlace } from '../../records/passengers/save-place';
import { passengers } from '../../records/passengers/tables';
import { updateAttempt } from '../../records/payments/attempts';
import { closeCheckouts } from '../../records/payments/close-checkouts';
import { UNFINISHED } from '../../records/payments/tables';
import type { Context } from '../context';
import { redactMessages, spellingsOf } from '../erasure/redact-messages';
import { clearPlace } from '../invitations/clear-place';
import {
  bookingIdsOf,
  describePerson,
  findPerson,
  namesOf,
  type Person,
  type Stay,
} from './find-person';

const ERASED_NAME = { firstName: '', lastName: 'Erased' };
const { kinName, kinEmail, kinPhone, kinRelationship } = BLANK_DETAILS;
const NO_KIN = { kinName, kinEmail, kinPhone, kinRelationship };

/** It stays, because orders and payments point to it, but it names nobody and opens nothing. */
async function eraseAccount({ now }: Context, tx: Database, { id }: User): Promise<string> {
  const email = `erased-${id}@erased.invalid`;
  await deletePasswordLinks(tx, id);
  await updateUser(tx, id, {
    ...ERASED_NAME,
    email,
    passwordHash: null,
    lastLoginAt: null,
    language: null,
    lastSeenLanguage: null,
    disabledAt: now(),
  });
  await deleteSessionsOf(tx, id);
  await endEmailChange(tx, id);
  await deleteMessagesOf(tx, id);
  return email;
}

async function eraseStay(tx: Database, { place, booking }: Stay, erasedEmail: string) {
  await renameSeatsOn(tx, booking.id, eq(extraSeats.passengerId, place.id), ERASED_NAME);
  await clearPlace(tx, place);
  if (!place.isLead)
    return void (await updatePlace(tx, place.id, {
      userId: null,
      invitedEmail: null,
      acceptedAt: null,
      language: null,
    }));
  // The weekly file still names them, and must not bring that back.
  const cells = {
    first_name: '',
    last_name: ERASED_NAME.lastName,
    email: erasedEmail,
    lead_erased: true,
  };
  const importedCells = booking.importedCells && { ...booking.importedCells, ...cells };
  await updateBooking(tx, booking.id, {
    ...ERASED_NAME,
    friends: '',
    answers: null,
    importedCells,
  });
  await deleteSurveyAnswers(tx, booking.id);
}

/** Wherever someone else has written of them. */
async function redactMentions(tx: Database, bookingIds: number[], person: Person) {
  const places = person.stays.map(({ place }) => place);
  const aboard = await tx
    .select()
    .from(passengers)
    .where(isAnyOf(passengers.bookingId, bookingIds));
  const companions = aboard.filter(({ id }) => places.every((place) => place.id !== id));
  // What bears a companion's name may be the companion's.
  const names = namesOf(person).filter((name) => companions.every((one) => fullName(one) !== name));
  const addresses = [
    person.email,
    ...places.flatMap(({ email, invitedEmail }) => [email, invitedEmail]),
  ];
  const values = [
    ...addresses,
    ...names,
    ...places.flatMap(({ passportNumber, phone }) => [passportNumber, ...spellingsOf(phone)]),
  ];
  const clean = (text: string) => redact(text, values);

  for (const { id, message } of await tx
    .select()
    .from(contactMessages)
    .where(isAnyOf(contactMessages.bookingId, bookingIds))) {
    await rewriteMessage(tx, id, clean(message));
  }
  const led = places.filter(({ isLead }) => isLead).map(({ bookingId }) => bookingId);
  for (const { id, bookingId, text } of await findNotes(tx, bookingIds)) {
    if (led.includes(bookingId) || clean(text) !== text) await deleteNote(tx, bookingId, id);
  }
  for (const { id, kinName, kinEmail, kinPhone } of companions) {
    const kin = [kinName, kinEmail, kinPhone].join('\n');
    if (clean(kin) !== kin) await updatePlace(tx, id, NO_KIN);
  }
  for (const { id, friends } of await tx
    .select()
    .from(bookings)
    .where(isAnyOf(bookings.id, bookingIds))) {
    await updateBooking(tx, id, { friends: clean(friends) });
  }
  const namesAddress = person.email
    ? sql`strpos(${activity.detail}, ${person.email}) > 0`
    : undefined;
  for (const { id, actor, detail } of await tx
    .select()
    .from(activity)
    .where(or(isAnyOf(activity.bookingId, bookingIds), namesAddress))) {
    await rewriteActivity(tx, id, {
      actor: actor === person.email ? 'An erased guest' : actor,
      detail: detail && clean(detail),
    });
  }
  for (const id of bookingIds) {
    const isNamed = sql`trim(${extraSeats.firstName} || ' ' || ${extraSeats.lastName}) = any(${sql.param(names)})`;
    await renameSeatsOn(tx, id, and(isNull(extraSeats.passengerId), isNamed), ERASED_NAME);
    await eraseAcceptances(tx, id, names, ERASED_NAME.lastName);
  }
}

/** The ledger and the bank's lines stay as they are, with their payers' names, since they are the operator's books. */
export function erasePerson(
  context: Context,
  query: PersonQuery,
  despiteWarnings: boolean,
  actor: string,
): Promise<void> {
  return context.db.transaction(async (tx) => {
    await waitForOtherImports(tx);
    const bookingIds = await bookingIdsOf(tx, await findPerson(tx, query));
    await lockBookings(tx, isAnyOf(bookings.id, bookingIds));
    const person = await findPerson(tx, query);
    const { user, email, stays, attempts } = person;
    const { warnings } = describePerson(person, context.now());
    if (warnings.length > 0 && !despiteWarnings)
      throw new Refusal(409, PLEASE_CONFIRM, warnings.join(' '));

    await closeCheckouts(
      tx,
      attempts.filter(({ status }) => UNFINISHED.includes(status)),
      messages.paymentClosed,
    );
    for (const { id } of attempts)
      await updateAttempt(tx, id, { payerName: ERASED_NAME.lastName, payerEmail: null });
    await redactMessages(
      tx,
      stays.map(({ place }) => place),
    );
    await redactMentions(tx, bookingIds, person);
    const erasedEmail = user ? await eraseAccount(context, tx, user) : '';
    for (const stay of stays) await eraseStay(tx, stay, erasedEmail);
    if (email) {
      await forgetRefusal(tx, email);
      await context.mail.forget(tx, email);
    }
    const entry = { at: context.now(), actor, action: 'erase-person' } as const;
    await recordActivities(
      tx,
      (bookingIds.length > 0 ? bookingIds : [null]).map((bookingId) => ({ ...entry, bookingId })),
    );
  });
}
