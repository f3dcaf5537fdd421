import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq, sql } from 'drizzle-orm';
import { sessions, users } from '../../records/accounts/tables';
import { findUserByEmail } from '../../records/accounts/users';
import { bookings } from '../../records/bookings/tables';
import { addOrder } from '../../records/extras/orders';
import { importCatalogue } from '../catalogue/import-catalogue';
import { importBookings } from '../imports/import-bookings';
import { CATALOGUE, bookingRow, csvOf } from '../../testing/booking-files';
import { officeOf } from '../../testing/office';
import { addBooking, addExtra, addUser, tokenOf } from '../../testing/fixtures';
import { until } from '../../testing/mail-queue';
import { startPostgres, type Postgres } from '../../testing/postgres';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { passengers } from '../../records/passengers/tables';

// Following writes to several tables, and PGlite would hide a deadlock among them.
let postgres: Postgres;
let server: TestServer;
beforeAll(async () => {
  postgres = await startPostgres();
  server = await startTestServer({ DATABASE_URL: await postgres.createDatabase() });
});
afterAll(async () => {
  await server?.stop();
  await postgres.remove();
});

const [LEAD, CREW] = [0, 1];
const ANN = { firstName: 'Ann', lastName: 'Lee' };

/** Both accounts are called Ann Lee. `seats` is given the places' ids. */
async function book({ crewPlace = {}, seats = () => [] } = {}) {
  const { db, now } = server.context;
  const [lead, crew] = [await addUser(server), await addUser(server)];
  const booking = await addBooking(server, {
    lead,
    places: [
      { ...ANN, email: lead.email },
      { userId: crew.id, acceptedAt: now(), firstName: 'Cy', lastName: 'Lee', ...crewPlace },
    ],
  });
  const { id, placeIds } = booking;
  const people = seats(placeIds);
  if (people.length > 0) {
    const order = { bookingId: id, buyerId: lead.id, status: 'paid', heldUntil: now() };
    await addOrder(db, { ...order, extraDateId: await addExtra(server, booking) }, people);
  }
  const token = await tokenOf(server, lead);
  return {
    ...booking,
    lead,
    crew,
    office: officeOf(server, booking),
    save: (place, body, headers?) =>
      server.call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[place]}`, {
        token,
        body,
        headers,
      }),
  };
}

async function accountName({ email }) {
  const { firstName, lastName } = await findUserByEmail(server.context.db, email);
  return `${firstName} ${lastName}`.trim();
}

async function namesOn({ office, lead }) {
  const { name, extras } = await office.show();
  return { booking: name, account: await accountName(lead), seats: extras[0]?.guests };
}

/** Asks for a new login, and gives the call that confirms it. */
async function askToChange(user, newEmail) {
  const body = { oldEmail: user.email, newEmail, confirmNewEmail: newEmail };
  await server.call('POST /v2/user/change-email', { body, token: await tokenOf(server, user) });
  const { text } = await server.relay.nextTo(newEmail);
  const link = Object.fromEntries(new URL(/http\S+/.exec(text)[0]).searchParams);
  return () => server.call('POST /v2/user/confirm-email', { body: link });
}

const emailsOn = async ({ office }) =>
  (await office.show()).passengers.map(({ details }) => details.email);

test("the lead's name, retyped letter by letter, reaches whatever bore the old one", async () => {
  const trip = await book({
    seats: ([own]) => [
      { ...ANN, passengerId: own },
      ANN,
      { firstName: 'Bob', lastName: 'Lee', passengerId: own },
    ],
  });
  await trip.save(LEAD, { first_name: 'An' });
  await trip.save(LEAD, { first_name: '' });
  await trip.save(LEAD, { last_name: 'Le' });
  expect((await namesOn(trip)).booking).toBe('An Lee');
  for (const name of ['H', 'Hannah']) await trip.save(LEAD, { first_name: name });
  await trip.save(LEAD, { last_name: 'Leigh' });

  expect(await namesOn(trip)).toEqual({
    booking: 'Hannah Leigh',
    account: 'Hannah Leigh',
    seats: ['Hannah Leigh', 'Hannah Leigh', 'Bob Lee'],
  });
});

test("the office's correction of a guest takes their seat and account, not a namesake's", async () => {
  const trip = await book({
    crewPlace: ANN,
    seats: ([lead, crew]) => [{ ...ANN, passengerId: lead }, { ...ANN, passengerId: crew }, ANN],
  });
  await trip.office.correct(trip.placeIds[CREW], { singleName: true, lastName: 'Wulandari' });

  expect(await accountName(trip.crew)).toBe('Wulandari');
  expect(await namesOn(trip)).toEqual({
    booking: 'Ann Lee',
    account: 'Ann Lee',
    seats: ['Ann Lee', 'Wulandari', 'Ann Lee'],
  });
});

test('a lead cannot rename an account that they have only invited', async () => {
  const trip = await book({ crewPlace: { ...ANN, acceptedAt: null } });
  expect((await trip.save(CREW, { first_name: 'Silly' })).status).toBe(200);
  expect(await accountName(trip.crew)).toBe('Ann Lee');
});

test('importing the file again does not undo a corrected name', async () => {
  const actor = { actor: 'test', noMail: true };
  await importCatalogue(server.context, CATALOGUE, actor);
  const row = bookingRow();
  await importBookings(server.context, csvOf([row]), actor);
  const office = officeOf(server, row);
  await office.correct((await office.show()).passengers[LEAD].id, { firstName: 'Meri' });

  await importBookings(server.context, csvOf([{ ...row, total_cost: 2500 }]), actor);

  expect(await office.show()).toMatchObject({ name: 'Meri Parata', total: 2500 });
  expect(await accountName(row)).toBe('Meri Parata');
});

test('a new login becomes the contact email wherever the old one was, and may be', async () => {
  const own = await book();
  const { lead } = own;
  const newEmail = `new-${lead.email}`;
  const aboard = { userId: lead.id, email: lead.email };
  const accepted = await book({ crewPlace: aboard });
  const chosen = await book({ crewPlace: { ...aboard, email: 'work@example.com' } });
  const invited = await book({ crewPlace: { ...aboard, acceptedAt: null } });
  const taken = await book({ crewPlace: aboard });
  await taken.save(LEAD, { email: newEmail });

  expect((await (await askToChange(lead, newEmail))()).status).toBe(200);

  expect((await emailsOn(own))[LEAD]).toBe(newEmail);
  const others = await Promise.all([accepted, chosen, invited, taken].map(emailsOn));
  expect(others.map((emails) => emails[CREW])).toEqual([
    newEmail,
    'work@example.com',
    lead.email,
    lead.email,
  ]);
});

/** Runs `first`, starts `call` and lets it run into that lock, and only then runs `second`. */
async function between(first, call, second) {
  const { db } = server.context;
  const waiting = sql`select from pg_locks where not granted`;
  let answer;
  await db.transaction(async (tx) => {
    await first(tx);
    answer = call();
    await until(async () => (await db.execute(waiting)).rows.length > 0);
    await second(tx);
  });
  return (await answer).status;
}

const lockOf = (table, id) => (tx) =>
  tx.select().from(table).where(eq(table.id, id)).for('no key update');

test('a new name waits for the office, which locks the booking and then its places', async () => {
  const trip = await book();
  const status = await between(
    lockOf(bookings, trip.id),
    () => trip.save(LEAD, { first_name: 'Hannah' }),
    lockOf(passengers, trip.placeIds[LEAD]),
  );
  expect([status, (await namesOn(trip)).booking]).toEqual([200, 'Hannah Lee']);
});

test('a new name waits for a change of password, which locks the account and then its sessions', async () => {
  const trip = await book();
  const status = await between(
    lockOf(users, trip.lead.id),
    () => trip.save(LEAD, { first_name: 'Hannah' }, { 'save-order': '1' }),
    (tx) => tx.select().from(sessions).where(eq(sessions.userId, trip.lead.id)).for('update'),
  );
  expect([status, await accountName(trip.lead)]).toEqual([200, 'Hannah Lee']);
});

test('a new login waits for a new name, which locks the booking, the place and then the account', async () => {
  const trip = await book();
  const newEmail = `new-${trip.lead.email}`;
  const status = await between(
    (tx) => lockOf(bookings, trip.id)(tx).then(() => lockOf(passengers, trip.placeIds[LEAD])(tx)),
    await askToChange(trip.lead, newEmail),
    lockOf(users, trip.lead.id),
  );
  expect([status, (await emailsOn(trip))[LEAD]]).toEqual([200, newEmail]);
});
