import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { users } from '../../records/accounts/tables';
import { bookings } from '../../records/bookings/tables';
import { bankAccounts } from '../../records/catalogue/tables';
import { activity } from '../../records/activity/tables';
import { departures } from '../../records/departures/tables';
import { COMPLETE_DETAILS, addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { allMailTo } from '../../testing/mail-queue';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const send = (body, token = server.adminToken) =>
  server.call('POST /v1/send-notification', { token, body });
const pay = ({ reference }, amount) =>
  server.call(`POST /v2/office/bookings/${reference}/payments`, {
    token: server.adminToken,
    body: { amount, method: 'Bank transfer' },
  });

async function book(fixture = {}) {
  const lead = await addUser(server);
  return { lead, ...(await addBooking(server, { lead, ...fixture })) };
}

function addAccount(brandId, code, countries) {
  return server.context.db.insert(bankAccounts).values({
    ...{ brandId, code, countries, position: 0, name: code, currency: 'EUR' },
    ...{ bankName: `Bank ${code}`, accountName: 'Blue Water Ltd', accountItems: [] },
  });
}

const NAME = "Łucja Đurić Nguyễn Thị Hà O'Brien-Smith <b>Ann</b>";

test.each([
  ['booking-confirmation', 'lead', 'Wednesday 10 January 2029, 08:00'],
  ['deposit-reminder', 'lead', 'Wednesday 10 January 2029, 08:00'],
  ['payment-reminder', 'lead', 'Wednesday 10 January 2029, 08:00'],
  ['details-missing', 'lead', 'Wednesday 10 January 2029, 08:00'],
  ['passenger-details-missing', 'friend', 'Wednesday 10 January 2029, 08:00'],
  ['passenger-booking-link', 'friend', 'Wednesday 10 January 2029, 08:00'],
  ['predeparture', 'friend', 'Wednesday 10 January 2029, 08:00'],
  ['week-predeparture', 'lead', 'Wednesday 10 January 2029, 08:00'],
  ['payment-notification', 'lead', 'Date: 10 January 2028'],
  ['deposit-received', 'lead', 'The rest is due by 6 May 2028'],
  ['deposit-received-offer-discount', 'lead', 'The rest is due by 6 May 2028'],
  ['payment-information', 'lead', 'Bank: Bank A'],
  ['agent-login-invitation', 'lead', 'Sign in as'],
])('an admin sends %s to the %s, with names and dates intact', async (templateSlug, to, fact) => {
  const friend = await addUser(server);
  const trip = await book({
    brand: { timeZone: 'Pacific/Auckland', colour: '#123456' },
    route: { startTime: '08:00' },
    startDate: '2029-01-10',
    paid: templateSlug === 'deposit-reminder' ? 0 : 50_000,
    places: [
      { firstName: NAME },
      { firstName: NAME, userId: friend.id, invitedEmail: friend.email },
    ],
  });
  const reader = to === 'lead' ? trip.lead : friend;
  await server.context.db.update(users).set({ firstName: NAME }).where(eq(users.id, reader.id));
  await addAccount(trip.brandId, 'A', ['GB']);

  const about = templateSlug.startsWith('agent') ? { agentmId: reader.id } : { bookingId: trip.id };
  expect((await send({ templateSlug, ...about })).body).toEqual({ result: 1 });
  const [{ text, html }, ...more] = await allMailTo(server, reader);

  expect(more).toEqual([]);
  expect(text).toContain(`Hello ${NAME},`);
  expect(text).toContain(fact);
  expect(html).toContain("Łucja Đurić Nguyễn Thị Hà O'Brien-Smith &lt;b&gt;Ann&lt;/b&gt;");
  expect(html).toContain('#123456');
  expect(html).not.toMatch(/<b>|{{|undefined/);
  expect((await server.context.db.select().from(activity)).at(-1)).toMatchObject({
    action: 'send-mail',
    detail: expect.stringContaining(templateSlug),
  });
});

test('each payment makes one mail, and only the one that completes the deposit says so', async () => {
  const trip = await book();
  const told = [];
  for (const amount of [200, 300, 100]) {
    await pay(trip, amount);
    const mails = await allMailTo(server, trip.lead);
    told.push(mails.map(({ text }) => text.includes('Your deposit is paid')));
  }
  expect(told).toEqual([[false], [true], [false]]);
});

test("an admin resends one payment's receipt, but not as a deposit or for another booking", async () => {
  const [trip, other] = [await book(), await book()];
  const paymentId = (await pay(trip, 200)).body.data.id;
  await pay(trip, 400);
  await allMailTo(server, trip.lead);

  const request = { templateSlug: 'payment-notification', bookingId: trip.id, paymentId };
  expect((await send({ ...request, bookingId: other.id })).status).toBe(404);
  expect((await send({ ...request, templateSlug: 'deposit-received' })).status).toBe(409);
  await send(request);
  expect((await server.relay.nextTo(trip.lead.email)).text).toContain('Total paid: €200.00');
});

test("bank details are those of the lead's country, or a link to choose one", async () => {
  for (const [place, line] of [
    [COMPLETE_DETAILS, 'Bank: Bank B'],
    [{}, '/bank-transfer/'],
  ]) {
    const trip = await book({ places: [place] });
    await addAccount(trip.brandId, 'A', ['DE']);
    await addAccount(trip.brandId, 'B', ['GB']);
    await send({ templateSlug: 'payment-information', bookingId: trip.id });
    const { text } = await server.relay.nextTo(trip.lead.email);
    expect(text).toContain(line);
    expect(text).not.toContain('Bank A');
  }
});

test('a mail that would be untrue, or has no reader, is refused', async () => {
  const [paid, onHold] = [
    await book({ paid: 200_000 }),
    await book({ booking: { isOnHold: true } }),
  ];
  const statusOf = async (templateSlug, about) => (await send({ templateSlug, ...about })).status;

  expect(await statusOf('payment-reminder', { bookingId: paid.id })).toBe(409);
  expect(await statusOf('passenger-booking-link', { bookingId: paid.id })).toBe(409);
  expect(await statusOf('predeparture', { bookingId: onHold.id })).toBe(409);
  expect(await statusOf('predeparture', { bookingId: 999_999 })).toBe(404);
  expect(await statusOf('agent-login-invitation', { agentmId: 999_999 })).toBe(404);
});

test('an unknown slug is refused by name and logged as an error', async () => {
  const { status, body } = await send({ templateSlug: 'birthday', bookingId: 1 });
  expect([status, body.errorMessage]).toEqual([400, 'There is no template called "birthday".']);
  const lines = server.logs.map((line) => JSON.parse(line));
  expect(lines).toContainEqual(expect.objectContaining({ level: 50, slug: 'birthday' }));
});

test("a guest who asks for the office's mail is refused, and not signed out", async () => {
  const { lead, id } = await book();
  const token = await tokenOf(server, lead);
  const { status, body } = await send(
    { templateSlug: 'booking-confirmation', bookingId: id },
    token,
  );

  expect([status, body.errorCode]).toEqual([400, 'OFFICE_ONLY']);
  expect(await allMailTo(server, lead)).toEqual([]);
  expect((await server.call('POST /v1/send-week-notification1', { token, body: {} })).status).toBe(
    403,
  );
});

test("a week's mail goes to one brand's departures in that week and country", async () => {
  const { db } = server.context;
  const first = await book();
  async function alsoOn(startDate, booking = {}) {
    const trip = await book({ startDate, booking });
    const departure = { routeId: first.routeId, startDate, durationDays: 7 };
    const [{ id }] = await db.insert(departures).values(departure).returning();
    await db.update(bookings).set({ departureId: id }).where(eq(bookings.id, trip.id));
    return trip;
  }
  const trips = [
    first,
    await alsoOn('2028-06-23'),
    await alsoOn('2028-06-24'),
    await alsoOn('2028-06-18', { isOnHold: true }),
    await book(),
  ];
  const sendWeek = (countryId) =>
    server.call('POST /v1/send-week-notification1', {
      token: server.adminToken,
      body: {
        ...{ templateSlug: 'week-predeparture', productId: first.brandId, seasonId: 1 },
        ...{ dateString: '2028-06-17', countryId },
      },
    });

  expect((await sendWeek('Greece')).body.errorMessage).toContain('It sails in: Croatia');
  expect((await sendWeek('hr')).body).toEqual({ result: 1, queued: 2 });
  const counts = [];
  for (const { lead } of trips) counts.push((await allMailTo(server, lead)).length);
  expect(counts).toEqual([1, 1, 0, 0, 0]);
  expect((await db.select().from(activity)).at(-1).action).toBe('send-week-mail');
});
