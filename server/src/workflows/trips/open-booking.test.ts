import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { bankAccounts, extras, surveys } from '../../records/catalogue/tables';
import { addOrder } from '../../records/extras/orders';
import { addBooking, addExtra, addUser, tokenOf } from '../../testing/fixtures';
import { TEST_START_TIME, startTestServer, type TestServer } from '../../testing/test-server';
import { scheduleExtras } from '../../records/extras/offered-extras';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterEach(() => server.setTime(TEST_START_TIME));
afterAll(() => server.stop());

const callAs = async (user, request, body?) =>
  server.call(request, { token: await tokenOf(server, user), body });
const summaryOf = async (user) => (await callAs(user, 'GET /v2/gv/summary')).body.data;

async function book(fixture = {}) {
  const [lead, crew] = [await addUser(server), await addUser(server)];
  const places = [{}, { userId: crew.id }];
  return { lead, crew, ...(await addBooking(server, { lead, places, ...fixture })) };
}

test('a guest sees their own trips, the next one first and past ones last', async () => {
  await book();
  const lead = await addUser(server);
  for (const startDate of ['2026-05-01', '2028-09-01', '2027-05-01', '2028-03-01']) {
    await addBooking(server, { lead, startDate });
  }
  const { data } = (await callAs(lead, 'GET /v2/gv/booking')).body;

  expect(data.map((booking) => booking.date_string)).toEqual([
    '2028-03-01',
    '2028-09-01',
    '2027-05-01',
    '2026-05-01',
  ]);
  expect((await summaryOf(lead)).guestBooking.booking.date_string).toBe('2028-03-01');
});

test('a guest opens a booking by its reference in any case', async () => {
  const { lead, reference } = await book({ paid: 50_050 });
  const { body } = await callAs(lead, `GET /v2/gv/booking/${reference.toLowerCase()}`);

  expect(body.data.guestBooking).toMatchObject({
    groupLeader: 1,
    survey: null,
    booking: { reference, total_payment_calculed: 500.5, amountRemaining: 1499.5 },
  });
});

test("someone else's reference gets the same 400 as an unknown one", async () => {
  const [{ lead }, foreign] = [await book(), await book()];
  for (const path of ['/v2/gv/booking/', '/v2/gv/summary?reference=']) {
    for (const reference of [foreign.reference, 'ZZ-0', 'A%00B']) {
      const { status, body } = await callAs(lead, `GET ${path}${reference}`);
      expect([status, body.errorCode]).toEqual([400, 'INVALID_BOOKING']);
    }
  }
});

test('a guest with no bookings is told so', async () => {
  const user = await addUser(server);
  expect((await callAs(user, 'GET /v2/gv/booking')).body).toEqual({ data: [] });
  expect((await callAs(user, 'GET /v2/gv/summary')).body.errorCode).toBe('NO_AVAILABLE_BOOKINGS');
});

test("a guest never receives hidden notes, compensation or the office's cells", async () => {
  const guestNotes = [
    { text: 'Bring soft bags', isShown: true },
    { text: 'OFFICE note', isShown: false },
  ];
  const booking = { compensation: { compensation_xero: 'OFFICE' }, importedCells: { a: 'OFFICE' } };
  const { lead, reference } = await book({ brand: { guestNotes }, booking });

  for (const path of ['booking', `booking/${reference}`, 'summary']) {
    const { text } = await callAs(lead, `GET /v2/gv/${path}`);
    expect(text).toContain('Bring soft bags');
    expect(text).not.toMatch(/OFFICE|compensation/);
  }
});

test("a balance turns late when its day ends in the brand's time zone", async () => {
  const { lead } = await book({ paid: 50_000, booking: { balanceDue: '2028-06-01' } });

  server.setTime('2028-06-02T08:59:59+10:00');
  expect((await summaryOf(lead)).guestBooking.booking.payment_status).toBe(2);
  server.passSeconds(1);
  expect((await summaryOf(lead)).guestBooking.booking.payment_status).toBe(1);
});

async function bookWithExtras(fixture = {}) {
  const booking = await book(fixture);
  const extra = (name, day, changes = {}) => ({
    routeId: booking.routeId,
    code: name,
    name,
    description: '',
    day,
    price: 4550,
    currency: 'EUR',
    capacity: 8,
    ...changes,
  });
  await server.context.db
    .insert(extras)
    .values([
      extra('Kayak', 3, { time: '08:00' }),
      extra('Winery', 1),
      extra('Withdrawn', 2, { isOffered: false }),
      extra('After the trip', 9),
    ]);
  await scheduleExtras(server.context.db);
  return booking;
}

test("a guest is offered the route's extras, until ten days before sailing", async () => {
  const { lead } = await bookWithExtras();

  server.setTime('2028-06-07T23:59:59+01:00');
  expect((await summaryOf(lead)).services).toMatchObject([
    { name: 'Winery', real_service_date: '2028-06-17', all_day: 1, booking_time_expired: false },
    {
      name: 'Kayak',
      real_service_date: '2028-06-19',
      service_time: '08:00',
      cost_per_person: 45.5,
    },
  ]);
  server.passSeconds(1);
  expect((await summaryOf(lead)).services[0].booking_time_expired).toBe(true);
});

test('a booking that hides extras is offered none', async () => {
  const { lead } = await bookWithExtras({ booking: { hidesExtras: true } });
  expect((await summaryOf(lead)).services).toEqual([]);
});

test('seats bought before the extras were hidden stay on the list, closed to more', async () => {
  const trip = await book({ booking: { hidesExtras: true } });
  const extraDateId = await addExtra(server, trip);
  await addExtra(server, trip, { name: 'Not bought' });
  const order = { extraDateId, bookingId: trip.id, buyerId: trip.lead.id, heldUntil: new Date() };
  await addOrder(server.context.db, { ...order, status: 'paid' }, [
    { firstName: 'A', lastName: 'Lee' },
  ]);

  server.setTime('2028-02-01T12:00:00Z');
  expect((await summaryOf(trip.lead)).services).toMatchObject([
    { name: 'Wine tasting', booking_time_expired: true, guest_purchases: [{ last_name: 'Lee' }] },
  ]);
});

test("a guest gets their own brand's bank accounts, in the catalogue's order", async () => {
  const [{ crew, brandId }, other] = [await book(), await book()];
  const account = (brandId, code, position) => ({
    brandId,
    code,
    position,
    name: code,
    currency: 'EUR',
    bankName: 'Harbour Bank',
    countries: ['DE'],
    accountName: 'Blue Water Ltd',
    accountItems: [{ name: 'IBAN', value: 'DE00' }],
  });
  await server.context.db
    .insert(bankAccounts)
    .values([
      account(brandId, 'EU', 2),
      account(brandId, 'UK', 1),
      account(other.brandId, 'NZ', 0),
    ]);

  expect((await summaryOf(crew)).guestBooking.bankTransferOptions).toMatchObject([
    { code: 'UK', account: { items: [{ itemName: 'IBAN', value: 'DE00' }] } },
    { code: 'EU' },
  ]);
});

test('only the lead is given the survey, and only the current one', async () => {
  const { lead, crew, brandId } = await book();
  await server.context.db.insert(surveys).values([
    { brandId, description: 'Old', questions: [], isCurrent: false },
    { brandId, description: 'New', questions: [] },
  ]);

  expect((await summaryOf(lead)).guestBooking.survey.description).toBe('New');
  expect((await summaryOf(crew)).guestBooking).toMatchObject({ groupLeader: 0, survey: null });
});

test('the lead names friends and clears them, and nobody else can', async () => {
  const { id, lead, crew } = await book();
  const save = async (user, names) => {
    const body = { bookingId: id, friends_booking: 1, friends_booking_reference: names };
    const { status } = await callAs(user, 'POST /v1/guest/booking', body);
    const { booking } = (await summaryOf(lead)).guestBooking;
    return [status, booking.friends_booking, booking.friends_booking_reference];
  };

  expect(await save(lead, ' Bo Berg ')).toEqual([200, 1, 'Bo Berg']);
  expect(await save(crew, 'Cy')).toEqual([404, 1, 'Bo Berg']);
  expect(await save((await book()).lead, 'Cy')).toEqual([404, 1, 'Bo Berg']);
  expect(await save(lead, 'x'.repeat(501))).toEqual([400, 1, 'Bo Berg']);
  expect(await save(lead, '')).toEqual([200, 0, '']);
});

test.each([
  'update ledger_entries set amount = 1',
  'delete from ledger_entries',
  'truncate ledger_entries cascade',
])('money that was received cannot be rewritten by "%s"', async (statement) => {
  const { lead } = await book({ paid: 50_000 });

  await expect(server.context.db.execute(statement)).rejects.toMatchObject({
    cause: { message: expect.stringContaining('append-only') },
  });
  expect((await summaryOf(lead)).guestBooking.booking.total_payment_calculed).toBe(500);
});
