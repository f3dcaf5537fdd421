import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { departures } from '../../records/departures/tables';
import { officeOf } from '../../testing/office';
import { COMPLETE_DETAILS, addBooking, addUser } from '../../testing/fixtures';
import { TEST_START_TIME, startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
let lead;
beforeAll(async () => {
  server = await startTestServer();
  lead = await addUser(server);
});
beforeEach(() => server.setTime(TEST_START_TIME));
afterAll(() => server.stop());

const call = (path) =>
  server.call(`GET /v2/office/departures${path}`, { token: server.adminToken });
const get = async (path) => (await call(path)).body.data;
const complete = (email, more = {}) => ({ ...COMPLETE_DETAILS, email, ...more });

test('the office sees who is ready, and what each of the others lacks', async () => {
  const paidUp = await addBooking(server, {
    lead,
    paid: 200_000,
    booking: { reference: 'R-1' },
    places: [
      complete('a@example.com', { passportExpiry: '2028-12-24' }),
      complete('b@example.com', { passportExpiry: '2028-12-23' }),
      complete('c@example.com', { passportNumber: null }),
      { isReserved: true },
    ],
  });
  const { departureId } = paidUp;
  const join = (reference, more) =>
    addBooking(server, {
      lead,
      paid: 49_950,
      booking: { reference, departureId, ...more },
      places: [COMPLETE_DETAILS],
    });
  await join('R-2', { depositDue: '2028-01-09' });
  await join('R-3', { isOnHold: true });
  await join('R-4', { isOnHold: true, cancelledAt: new Date() });
  await join('R-5', { cancelledAt: new Date() });

  const counts = {
    id: departureId,
    finishDate: '2028-06-24',
    bookings: 2,
    passengers: 5,
    reserved: 1,
    ready: 1,
  };
  expect((await get(`?route=${paidUp.routeId}`)).departures).toMatchObject([counts]);
  expect(await get(`/${departureId}`)).toMatchObject({
    ...counts,
    parties: [
      {
        reference: 'R-1',
        remaining: 0,
        places: [
          { name: 'Ann Lee', isLead: true, isReady: true, passportExpires: null },
          { isReady: false, missingFields: [], passportExpires: '2028-12-23' },
          { isReady: false, missingFields: ['passportNumber'] },
          { name: '', isReserved: true, isReady: false, missingFields: [] },
        ],
      },
      { reference: 'R-2', remaining: 1500.5, isLate: true, places: [{ isReady: false }] },
    ],
    onHold: [{ reference: 'R-3' }],
  });
  expect((await call(`/${departureId}`)).text).not.toContain(COMPLETE_DETAILS.passportNumber);
});

test('a reserved place that has a name is not ready until it has the rest', async () => {
  const { departureId } = await addBooking(server, {
    lead,
    paid: 200_000,
    places: [
      COMPLETE_DETAILS,
      { isReserved: true, firstName: 'Bo' },
      complete('d@example.com', { isReserved: true }),
    ],
  });
  const { ready, parties } = await get(`/${departureId}`);
  expect(ready).toBe(2);
  expect(parties[0].places[1]).toMatchObject({
    isReady: false,
    missingFields: expect.arrayContaining(['passportNumber']),
  });
});

test('a child, a spouse and someone with one name and an identity card are ready', async () => {
  const unreachable = (more) => complete(null, { phone: null, ...more });
  const card = { documentType: 'id_card', passportExpiry: '2028-07-01' };
  const { departureId, reference } = await addBooking(server, {
    lead,
    paid: 200_000,
    places: [
      complete('a@example.com', { firstName: null, singleName: true, ...card }),
      unreachable({ dateOfBirth: '2024-03-01' }),
      unreachable({ contactViaLead: true }),
    ],
  });
  const { passengers } = await officeOf(server, { reference }).show();
  expect(await get(`/${departureId}`)).toMatchObject({ passengers: 3, ready: 3 });
  expect(passengers.flatMap(({ missingFields }) => missingFields)).toEqual([]);
});

test("a departure is upcoming until its last day has ended in the brand's time zone", async () => {
  const { routeId } = await addBooking(server, { lead, brand: { timeZone: 'Pacific/Auckland' } });
  const counts = async () => [
    (await get(`?route=${routeId}`)).departures.length,
    (await get(`?route=${routeId}&when=past`)).departures.length,
  ];

  server.setTime('2028-06-24T23:59:59+12:00');
  expect(await counts()).toEqual([1, 0]);
  server.passSeconds(1);
  expect(await counts()).toEqual([0, 1]);
});

test('paging reaches every departure once, even those that sail on the same day', async () => {
  const { routeId } = await addBooking(server, { lead });
  const boats = { C: '2028-07-01', A: '2028-06-24', B: '2028-06-24', D: '2028-07-08' };
  await server.context.db.insert(departures).values(
    Object.entries(boats).map(([boat, startDate]) => ({
      routeId,
      boat,
      startDate,
      durationDays: 7,
    })),
  );
  async function pages(when, after = '') {
    const { departures, next } = await get(`?route=${routeId}&when=${when}&limit=2${after}`);
    const page = departures.map(({ boat }) => boat);
    return next ? [page, ...(await pages(when, `&after=${next}`))] : [page];
  }

  expect(await pages('upcoming')).toEqual([[null, 'A'], ['B', 'C'], ['D']]);
  server.setTime('2029-01-01T00:00:00Z');
  expect(await pages('past')).toEqual([['D', 'C'], ['B', 'A'], [null]]);
});

test.each([
  ['/999999', 404, 'no departure'],
  ['/999999/manifest.csv', 404, 'no departure'],
  ['/first/manifest.pdf', 400, 'whole number'],
  ['?when=soon', 400, 'when'],
  ['?limit=201', 400, 'limit'],
])('%s is refused with its cause', async (path, status, cause) => {
  expect(await call(path)).toMatchObject({ status, text: expect.stringContaining(cause) });
});
