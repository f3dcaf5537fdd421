import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { users } from '../../records/accounts/tables';
import { bookings } from '../../records/bookings/tables';
import { brands } from '../../records/catalogue/tables';
import { departures } from '../../records/departures/tables';
import { queuedReminders } from '../../records/mail/tables';
import { passengers } from '../../records/passengers/tables';
import { COMPLETE_DETAILS, addBooking, addUser } from '../../testing/fixtures';
import { allMailTo, duringOutage } from '../../testing/mail-queue';
import { TEST_START_TIME, startTestServer, type TestServer } from '../../testing/test-server';
import { queueReminders } from './queue-reminders';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

/** Unless told otherwise: deposit due 17 January, balance 6 May, sails 17 June 2028. */
async function book(fixture = {}) {
  server.setTime(TEST_START_TIME);
  // The bookings of earlier tests would only slow this one down.
  await server.context.db.update(brands).set({ sendsScheduledMail: false });
  const lead = fixture.lead ?? (await addUser(server));
  return { lead, ...(await addBooking(server, { places: [COMPLETE_DETAILS], ...fixture, lead })) };
}

function sweep(when) {
  server.setTime(when.includes('T') ? when : `${when}T12:00:00Z`);
  return queueReminders(server.context);
}

async function subjectsOn(when, reader) {
  await sweep(when);
  return (await allMailTo(server, reader)).map(({ subject }) => subject);
}

const change = ({ id }, set) =>
  server.context.db.update(bookings).set(set).where(eq(bookings.id, id));
const pay = ({ reference }, amount) =>
  server.call(`POST /v2/office/bookings/${reference}/payments`, {
    token: server.adminToken,
    body: { amount, method: 'Bank transfer' },
  });

test('a lead who does nothing gets each reminder once, on its day', async () => {
  const { lead, reference } = await book({ places: [COMPLETE_DETAILS, {}] });
  const days = '01-13 01-14 01-15 04-28 04-29 05-19 05-20 06-02 06-03 06-09 06-10 06-11 06-17';
  const diary = [];
  for (const day of days.split(' ')) {
    for (const subject of await subjectsOn(`2028-${day}`, lead)) diary.push([day, subject]);
  }
  expect(diary).toEqual([
    ['01-14', `Your deposit for booking ${reference} is due by 17 January 2028`],
    ['04-29', `The balance of booking ${reference} is due by 6 May 2028`],
    ['05-20', `Guest details are missing from booking ${reference}`],
    ['06-03', 'Getting ready for Split to Hvar'],
    ['06-10', 'Nearly time to sail: Split to Hvar'],
  ]);
});

test('a booking that is paid and complete is chased for nothing', async () => {
  const { lead } = await book({ paid: 200_000, places: [COMPLETE_DETAILS, { isReserved: true }] });
  for (const day of ['2028-01-14', '2028-04-29', '2028-05-20']) {
    expect(await subjectsOn(day, lead)).toEqual([]);
  }
  expect(await subjectsOn('2028-06-03', lead)).toHaveLength(1);
});

test('the lead is chased for those with no address, and never for their email or phone', async () => {
  const unreachable = { ...COMPLETE_DETAILS, email: null, phone: null };
  const child = { ...unreachable, firstName: 'Pip', dateOfBirth: '2024-03-01' };
  const spouse = {
    ...unreachable,
    firstName: null,
    lastName: 'Wulandari',
    singleName: true,
    contactViaLead: true,
  };
  const family = await book({ paid: 200_000, places: [COMPLETE_DETAILS, child, spouse] });
  await sweep('2028-05-20');
  expect(
    await server.context.db.$count(queuedReminders, eq(queuedReminders.bookingId, family.id)),
  ).toBe(0);

  const { lead } = await book({
    paid: 200_000,
    places: [
      COMPLETE_DETAILS,
      { ...child, birthCity: null },
      { ...spouse, documentType: 'id_card', passportNumber: null },
    ],
  });
  await sweep('2028-05-20');
  const { text } = await server.relay.nextTo(lead.email);
  expect(text).toContain('Pip Lee: Needs city of birth\n');
  expect(text).toContain('Wulandari: Needs identity card number\n');
});

test('a reserved place that has only a name is chased', async () => {
  const places = [COMPLETE_DETAILS, { isReserved: true, firstName: 'Bo' }];
  const { lead } = await book({ paid: 200_000, places });
  expect(await subjectsOn('2028-05-20', lead)).toEqual([expect.stringContaining('missing')]);
});

test('a part-paid deposit is chased for what is left of it', async () => {
  const { lead } = await book({ paid: 12_050 });
  await sweep('2028-01-14');
  expect((await server.relay.nextTo(lead.email)).text).toContain('To pay: €379.50');
});

test("mail goes from nine in the morning in the brand's time zone", async () => {
  const { lead } = await book({ brand: { timeZone: 'Pacific/Auckland' } });
  expect(await subjectsOn('2028-01-13T19:59:00Z', lead)).toEqual([]);
  expect(await subjectsOn('2028-01-14T05:00:00Z', lead)).toEqual([]);
  expect(await subjectsOn('2028-01-14T20:00:00Z', lead)).toHaveLength(1);
});

test('a date is overdue only once it has ended for the brand', async () => {
  const brand = { timeZone: 'America/Los_Angeles' };
  const onTheDay = await book({ brand });
  expect((await subjectsOn('2028-01-18T01:00:00Z', onTheDay.lead))[0]).toContain('is due by');
  const dayAfter = await book({ brand });
  expect((await subjectsOn('2028-01-18T17:00:00Z', dayAfter.lead))[0]).toContain('was due on');
});

test('after downtime, stale mail is skipped and the rest comes one a day', async () => {
  const { lead, reference } = await book({ places: [{}] });
  expect(await subjectsOn('2028-06-12', lead)).toEqual(['Nearly time to sail: Split to Hvar']);
  expect(await subjectsOn('2028-06-12T15:00:00Z', lead)).toEqual([]);
  expect(await subjectsOn('2028-06-13', lead)).toEqual([
    `The balance of booking ${reference} was due on 6 May 2028`,
  ]);
  expect(await subjectsOn('2028-06-14', lead)).toEqual([]);
});

test.each([
  ['on hold', { booking: { isOnHold: true } }],
  ['that has sailed', { startDate: '2028-01-14' }],
  ['imported without mail', { booking: { getsScheduledMail: false } }],
  ['of a brand that has switched it off', { brand: { sendsScheduledMail: false } }],
  ['made this morning', { booking: { createdAt: new Date('2028-01-14T08:00:00Z') } }],
])('no mail is scheduled for a booking %s', async (_, fixture) => {
  const { lead } = await book(fixture);
  expect(await subjectsOn('2028-01-14', lead)).toEqual([]);
});

test('a moved due date or departure earns a new reminder', async () => {
  const trip = await book({ paid: 50_000 });
  expect(await subjectsOn('2028-04-29', trip.lead)).toHaveLength(1);
  await change(trip, { balanceDue: '2028-05-20' });
  expect(await subjectsOn('2028-05-12', trip.lead)).toEqual([]);
  expect(await subjectsOn('2028-05-13', trip.lead)).toEqual([expect.stringContaining('20 May')]);

  expect(await subjectsOn('2028-06-10', trip.lead)).toHaveLength(1);
  await server.context.db
    .update(departures)
    .set({ startDate: '2028-06-24' })
    .where(eq(departures.routeId, trip.routeId));
  await sweep('2028-06-17');
  expect((await server.relay.nextTo(trip.lead.email)).text).toContain('Saturday 24 June 2028');
});

test.each([
  ['is paid', (trip) => pay(trip, 500)],
  ['is put on hold', (trip) => change(trip, { isOnHold: true })],
  ['gets a new due date', (trip) => change(trip, { depositDue: '2028-03-01' })],
  ['is switched off', () => server.context.db.update(brands).set({ sendsScheduledMail: false })],
  ['goes stale', async () => server.setTime('2028-05-07T12:00:00Z')],
])('a queued reminder is dropped if meanwhile it %s', async (_, meanwhile) => {
  const trip = await book();
  const logged = server.logs.length;
  await duringOutage(server, async () => {
    await sweep('2028-01-14');
    await meanwhile(trip);
  });
  const subjects = (await allMailTo(server, trip.lead)).map(({ subject }) => subject);
  expect(subjects.join()).not.toContain('Your deposit');
  expect(server.logs.slice(logged).join()).toContain('no longer owed');
});

test('an invited guest is asked for their own details only, with a link that lets them in', async () => {
  const { db } = server.context;
  const [friend] = await db.insert(users).values({ email: 'friend@example.com' }).returning();
  const done = await addUser(server);
  const { lead, placeIds } = await book({
    paid: 200_000,
    places: [
      COMPLETE_DETAILS,
      {
        ...COMPLETE_DETAILS,
        firstName: 'Bo',
        email: friend.email,
        passportNumber: null,
        userId: friend.id,
      },
      { ...COMPLETE_DETAILS, email: done.email, userId: done.id },
      {},
    ],
  });
  await sweep('2028-05-20');

  const [{ text: toLead }] = await allMailTo(server, lead);
  expect(toLead).toContain('Bo Lee: Needs passport number\nGuest 4: Needs all details');
  expect(toLead).not.toContain('012345678');
  expect(await allMailTo(server, done)).toEqual([]);
  const [{ text }] = await allMailTo(server, friend);
  expect(text).toContain('Missing: Passport number');
  expect(text).not.toContain('Guest 4');
  const link = new URL(/http\S+/.exec(text)[0]);
  const body = { ...Object.fromEntries(link.searchParams), newPassword: 'first light' };
  expect((await server.call('POST /reset-password', { body })).status).toBe(200);

  await duringOutage(server, async () => {
    await sweep('2028-06-03');
    await db.update(passengers).set({ userId: null }).where(eq(passengers.id, placeIds[1]));
  });
  expect(await allMailTo(server, friend)).toEqual([]);
  expect(await allMailTo(server, done)).toHaveLength(1);
});

test.each([
  ['a hold', (trip, isOnHold) => change(trip, { isOnHold })],
  [
    "the brand's switch",
    ({ brandId }, isOff) =>
      server.context.db
        .update(brands)
        .set({ sendsScheduledMail: !isOff })
        .where(eq(brands.id, brandId)),
  ],
])('a reminder that %s stopped in the queue goes once that is undone', async (_, pause) => {
  const trip = await book();
  await duringOutage(server, async () => {
    await sweep('2028-01-14');
    await pause(trip, true);
  });
  expect(await allMailTo(server, trip.lead)).toEqual([]);
  await pause(trip, false);
  expect(await subjectsOn('2028-01-15', trip.lead)).toHaveLength(1);
});
