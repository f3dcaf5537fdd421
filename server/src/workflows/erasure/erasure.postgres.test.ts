import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { and, eq, like, sql } from 'drizzle-orm';
import { bookings } from '../../records/bookings/tables';
import { activity } from '../../records/activity/tables';
import { departures } from '../../records/departures/tables';
import { passengers } from '../../records/passengers/tables';
import {
  COMPLETE_DETAILS,
  addBooking,
  addUser,
  tokenOf,
  viewAsToken,
} from '../../testing/fixtures';
import { queueEmptied } from '../../testing/mail-queue';
import { startPostgres, type Postgres } from '../../testing/postgres';
import { TEST_START_TIME, startTestServer, type TestServer } from '../../testing/test-server';
import { eraseDue } from './erase-due';

let postgres: Postgres;
let server: TestServer;
let db;
beforeAll(async () => {
  postgres = await startPostgres();
  server = await startTestServer({ DATABASE_URL: await postgres.createDatabase() });
  db = server.context.db;
});
beforeEach(() => server.setTime(TEST_START_TIME));
afterAll(async () => {
  await server.stop();
  await postgres.remove();
});

/** Trips end on 24 June, so thirty days are up when 24 July has ended. */
const LAST_MOMENT = '2028-07-24T23:59:59+01:00';
const LONG_AFTER = '2028-09-01T12:00:00Z';

async function book({ brand, ...more } = {}) {
  const lead = await addUser(server);
  const trip = await addBooking(server, {
    lead,
    paid: 200_000,
    places: [COMPLETE_DETAILS, {}],
    brand: { eraseAfterDays: 30, ...brand },
    ...more,
  });
  const asLead = async (request, body) =>
    server.call(request, { body, token: await tokenOf(server, lead) });
  const place = `/v1/bookings/${trip.id}/bookingpassengers/${trip.placeIds[0]}`;
  const seen = async () =>
    (await asLead(`GET /v2/gv/booking/${trip.reference}`)).body.data.guestBooking.booking;
  return { ...trip, asLead, place, seen };
}

const office = (request, body) => server.call(request, { token: server.adminToken, body });
const leadOf = async ({ placeIds }) =>
  (await db.select().from(passengers).where(eq(passengers.id, placeIds[0])))[0];

function eraseAt(instant) {
  server.setTime(instant);
  return eraseDue(server.context);
}

/** Every table of every schema in which any row holds the text. */
async function tablesHolding(text) {
  const { rows } = await db.execute(sql`
    select format('%I.%I', schemaname, tablename) as name from pg_tables
    where schemaname not in ('pg_catalog', 'information_schema') order by 1`);
  expect(rows).toContainEqual({ name: 'pgboss.archive' });
  const holding = [];
  for (const { name } of rows) {
    const found = await db.execute(
      sql`select from ${sql.raw(name)} as stored where stored::text ilike ${`%${text}%`}`,
    );
    if (found.rows.length > 0) holding.push(name);
  }
  return holding;
}

test('once the days are up, no table holds the passport or the next of kin, and the totals stand', async () => {
  const trip = await book();
  const planted = {
    passport_no: 'ZX9081726',
    passport_expiry: '2037-03-19',
    kin_name: 'Ottoline Quill',
    kin_relationship: 'Godmother',
    kin_email: 'ottoline.quill@example.com',
    kin_mobile: '+447700900987',
  };
  const values = Object.values(planted);
  // Each way in which these details reach the server, and the exports in which they leave it.
  const answers = [
    await trip.asLead(`PUT ${trip.place}`, { ...planted, passport_country: 'FJ' }),
    await server.call(`PUT ${trip.place}`, {
      token: await viewAsToken(server, trip.reference),
      body: planted,
    }),
    await office(`PUT /v2/office/bookings/${trip.reference}/passengers/${trip.placeIds[1]}`, {
      passportNumber: planted.passport_no,
    }),
    await trip.asLead('POST /v2/gv/contact', {
      bookingId: trip.id,
      message: 'Is zx 9081726 right? Ask Ottoline Quill: +447700900987, ottoline.quill@example.com',
    }),
    await office(`GET /v2/office/departures/${trip.departureId}/manifest.csv`),
    await office(`GET /v2/office/departures/${trip.departureId}/skipper-sheet.csv`),
  ];
  expect(answers.map(({ status }) => status)).toEqual(answers.map(() => 200));
  await queueEmptied(server);
  const { total_cost, total_payment_calculed } = await trip.seen();

  await eraseAt(LAST_MOMENT);
  for (const value of values) expect(await tablesHolding(value)).toContain('public.passengers');
  expect(await tablesHolding('9081726')).toContain('public.contact_messages');

  server.passSeconds(1);
  await eraseDue(server.context);
  for (const value of [...values, '9081726']) {
    expect(await tablesHolding(value)).toEqual([]);
    expect(server.logs.join()).not.toContain(value);
  }
  expect(await tablesHolding('Is [erased] right? Ask [erased]: [erased], [erased]')).toHaveLength(
    1,
  );
  expect(await leadOf(trip)).toMatchObject({
    passportCountry: null,
    lastName: 'Lee',
    erasedOn: '2028-07-25',
  });
  expect([total_cost, total_payment_calculed]).toEqual([2000, 2000]);
  expect(await trip.seen()).toMatchObject({ total_cost, total_payment_calculed });
});

test("a next of kin's phone is erased from messages, however it is dialled", async () => {
  const trip = await book({
    places: [{ kinPhone: '+447700900654' }, { kinPhone: '+12025550143' }],
  });
  const spellings = [
    '07700 900654',
    '0044 7700 900654',
    '+44 (0)7700 - 900654',
    '011 44 7700 900654',
    '202.555.0143',
  ];
  const message = `Try ${spellings.join(' or ')}, not 07700 900655`;
  await trip.asLead('POST /v2/gv/contact', { bookingId: trip.id, message });
  await queueEmptied(server);
  await eraseAt(LONG_AFTER);

  expect(
    (await office(`GET /v2/office/bookings/${trip.reference}`)).body.data.messages,
  ).toMatchObject([
    { message: `Try ${spellings.map(() => '[erased]').join(' or ')}, not 07700 900655` },
  ]);
});

test('a brand that has not asked for it keeps everything', async () => {
  const trip = await book({ brand: { eraseAfterDays: null } });
  await eraseAt('2040-01-01T00:00:00Z');
  expect(await leadOf(trip)).toMatchObject({ passportNumber: '012345678', erasedOn: null });
});

test('bookings that were cancelled or left on hold are erased too', async () => {
  const trips = [
    await book({ booking: { isOnHold: true } }),
    await book({ booking: { cancelledAt: new Date() } }),
  ];
  await eraseAt(LONG_AFTER);
  for (const trip of trips) expect((await leadOf(trip)).passportNumber).toBeNull();
});

test('guests and office are told, and nobody is chased for what was erased', async () => {
  const trip = await book();
  await eraseAt(LONG_AFTER);

  const erased = { erased_on: '2028-09-01', missing_fields: [] };
  expect((await trip.seen()).booking_passengers).toMatchObject([erased, erased]);
  expect((await office(`GET /v2/office/departures/${trip.departureId}`)).body.data).toMatchObject({
    erasedOn: '2028-09-01',
    ready: 2,
  });
  const chased = await office(`GET /v2/office/bookings?incomplete=1&departure=${trip.departureId}`);
  expect(chased.body.data.bookings).toEqual([]);
});

test('what was erased cannot be entered again, though other details can be corrected', async () => {
  const trip = await book();
  await eraseAt(LONG_AFTER);

  expect(
    await trip.asLead(`PUT ${trip.place}`, { kin_name: 'Bo', occupation: 'Cook' }),
  ).toMatchObject({
    status: 409,
    body: {
      errorCode: 'DETAILS_ERASED',
      messages: [{ field: 'kin_name', text: expect.stringContaining('1 September 2028') }],
    },
  });
  const correction = `PUT /v2/office/bookings/${trip.reference}/passengers/${trip.placeIds[0]}`;
  expect((await office(correction, { passportNumber: 'X1' })).body.errorCode).toBe(
    'DETAILS_ERASED',
  );
  await expect(
    db.update(passengers).set({ passportNumber: 'X1' }).where(eq(passengers.bookingId, trip.id)),
  ).rejects.toMatchObject({ cause: { constraint: 'passengers_stay_erased' } });
  await trip.asLead(`PUT ${trip.place}`, { passport_no: '', occupation: 'Pilot' });
  expect(await leadOf(trip)).toMatchObject({ kinName: null, occupation: 'Pilot' });
});

test('a booking that moves to a new trip is asked for its passports again', async () => {
  const trip = await book({ booking: { isOnHold: true } });
  await eraseAt(LONG_AFTER);
  const [{ id: departureId }] = await db
    .insert(departures)
    .values({ routeId: trip.routeId, startDate: '2029-06-16', durationDays: 7 })
    .returning();
  await db.update(bookings).set({ departureId }).where(eq(bookings.id, trip.id));

  expect((await trip.seen()).booking_passengers[0].missing_fields).toEqual(['passport_no']);
  await trip.asLead(`PUT ${trip.place}`, { passport_no: 'NEW123456' });
  await eraseDue(server.context);
  expect(await leadOf(trip)).toMatchObject({ passportNumber: 'NEW123456', erasedOn: null });
});

test('rounds that run at once erase each departure once, and log it once', async () => {
  const trips = [];
  for (let i = 0; i < 10; i++) trips.push(await book({ brand: { name: 'Racing' } }));
  server.setTime(LONG_AFTER);

  await Promise.all(Array.from({ length: 4 }, () => eraseDue(server.context)));

  const logged = await db
    .select()
    .from(activity)
    .where(and(eq(activity.action, 'erase-passports'), like(activity.detail, 'Racing%')));
  expect(logged.map(({ detail }) => detail)).toEqual(
    trips.map(() => 'Racing, Split to Hvar, 17 Jun 2028. Places: 2'),
  );
});

test('a booking that is being changed is left for the next round', async () => {
  const trip = await book();
  await db.transaction(async (tx) => {
    await tx.select().from(bookings).where(eq(bookings.id, trip.id)).for('no key update');
    await eraseAt(LONG_AFTER);
  });
  expect((await leadOf(trip)).passportNumber).toBe('012345678');
  await eraseDue(server.context);
  expect((await leadOf(trip)).passportNumber).toBeNull();
});
