import { CURRENCIES, instalmentsOf } from '@gangway/shared/domain';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  addBooking,
  addUser,
  postFile,
  startTestServer,
  TEST_START_TIME,
  tokenOf,
} from '../../testing';
import { bookingRow, CATALOGUE, csvOf } from '../../testing/booking-files';
import { makeBuild, uploadOf } from '../../testing/builds';
import { allMailTo } from '../../testing/mail-queue';
import { queueReminders } from '../reminders/queue-reminders';

let server;
beforeAll(async () => {
  server = await startTestServer();
  await server.call('POST /v2/office/imports/catalogue', {
    token: server.adminToken,
    body: { brands: [{ ...CATALOGUE.brands[0], instalments: { count: 3, weeks_apart: 4 } }] },
  });
});
afterEach(() => server.setTime(TEST_START_TIME));
afterAll(() => server.stop());

function office(reference, request, body, key) {
  const [method, path = ''] = request.split(' ');
  const headers = key && { 'idempotency-key': key };
  return server.call(`${method} /v2/office/bookings/${reference}${path}`, {
    token: server.adminToken,
    body,
    headers,
  });
}
const show = async (reference) => (await office(reference, 'GET')).body.data;
const importRows = async (...rows) =>
  (await postFile(server, '/v2/office/imports/bookings?noMail=true', csvOf(rows))).body;

/** 2,000.00 for two, with a deposit of 500.00 that is paid. */
async function book() {
  const [lead, friend] = [await addUser(server), await addUser(server)];
  const booking = await addBooking(server, {
    lead,
    paid: 50_000,
    places: [{}, { userId: friend.id, acceptedAt: server.context.now() }],
  });
  const as = async (user, request, body) =>
    server.call(request, { token: await tokenOf(server, user), body });
  const seenBy = async (user) =>
    (await as(user, `GET /v2/gv/booking/${booking.reference}`)).body.data.guestBooking.booking;
  return { ...booking, lead, friend, as, seenBy };
}

describe('price lines', () => {
  test('a guest sees a discount and an upgrade, each added once however often it is sent', async () => {
    const { reference, placeIds, friend, seenBy } = await book();
    const discount = () =>
      office(reference, 'POST /price-lines', { label: 'Early bird', amount: '-200,00' }, 'a');

    await Promise.all([discount(), discount()]);
    await office(reference, 'POST /price-lines', {
      label: 'Own cabin',
      amount: 150,
      passengerId: placeIds[1],
    });

    expect(await seenBy(friend)).toMatchObject({
      total_cost: 1950,
      priceLines: [
        { label: 'Early bird', amount: -200 },
        { label: 'Own cabin', amount: 150 },
      ],
      shares: [
        { amount: 900, paid: 500 },
        { amount: 1050, paid: 0 },
      ],
    });
  });

  test('an import moves the base and leaves the lines, and setting the total moves the base', async () => {
    const row = bookingRow();
    await importRows(row);
    await office(row.reference, 'POST /price-lines', { label: 'Loyalty', amount: -100 });

    const { data } = await importRows({ ...row, total_cost: 2600 });
    const imported = await show(row.reference);
    await office(row.reference, 'PUT', { total: 2000 });
    await importRows({ ...row, total_cost: 2600 });
    const set = await show(row.reference);
    await office(row.reference, 'POST /removed-price-lines', { id: set.priceLines[0].id });

    expect(data).toMatchObject({ updated: 1, conflicts: [] });
    expect([imported.total, set.total, (await show(row.reference)).total]).toEqual([
      2500, 2000, 2100,
    ]);
  });

  test('neither a line nor an import can bring the total below zero', async () => {
    const row = bookingRow();
    await importRows(row);
    await office(row.reference, 'POST /price-lines', { label: 'Prize', amount: -2000 });

    const second = await office(row.reference, 'POST /price-lines', {
      label: 'More',
      amount: -500,
    });
    const imported = await importRows({ ...row, total_cost: 1900 });

    expect(second.body.errorMessage).toBe('That would bring the total below zero, to −€100.00');
    expect(imported.errors).toMatchObject([{ column: 'total_cost' }]);
    expect((await show(row.reference)).total).toBe(400);
  });
});

describe('shares', () => {
  const sharesAs = ({ as, reference, placeIds }, user, amounts, replaces) =>
    as(user, `PUT /v2/gv/booking/${reference}/shares`, {
      shares: amounts.map((amount, at) => ({ passengerId: placeIds[at], amount })),
      replaces,
    });

  test('only the lead sets them, they must add up, and they follow the price', async () => {
    const trip = await book();

    const byFriend = await sharesAs(trip, trip.friend, [2000, 0]);
    const short = await sharesAs(trip, trip.lead, [1500, 499.99]);
    await sharesAs(trip, trip.lead, [1500, 500]);
    await office(trip.reference, 'PUT', { total: 1000.01 });

    expect(byFriend.status).toBe(404);
    expect(short.body.errorMessage).toBe(
      'The shares must add up to €2,000.00. They are €0.01 short.',
    );
    expect((await trip.seenBy(trip.friend)).shares.map(({ amount }) => amount)).toEqual([
      750.01, 250,
    ]);
  });

  test('a repeat is taken, but not a change over shares that its sender has not seen', async () => {
    const trip = await book();
    const send = async (amounts) => (await sharesAs(trip, trip.lead, amounts, [1000, 1000])).status;

    expect([await send([1500, 500]), await send([1500, 500]), await send([1200, 800])]).toEqual([
      200, 200, 409,
    ]);
  });
});

describe('instalments', () => {
  const PARTS = [
    { due: '2028-02-01', amount: 400 },
    { due: '2028-03-01', amount: 500 },
    { due: '2028-05-01', amount: 600 },
  ];
  const isListedLate = async (reference) =>
    (
      await server.call(`GET /v2/office/bookings?late=1&q=${reference}`, {
        token: server.adminToken,
      })
    ).body.data.bookings.some(
      (each) => each.reference === reference && each.paymentStatus === 'late',
    );

  test('a booking is late after one that is not met, for the guest and for the office', async () => {
    const { reference, lead, seenBy } = await book();
    await office(reference, 'PUT /instalments', { instalments: PARTS });
    const standing = async () => [
      (await seenBy(lead)).payment_status,
      (await show(reference)).paymentStatus,
      await isListedLate(reference),
    ];

    server.setTime('2028-02-02T12:00:00Z');
    const unpaid = await standing();
    await office(reference, 'POST /payments', { amount: 400 });

    expect(unpaid).toEqual([1, 'Late', true]);
    expect((await server.relay.nextTo(lead.email)).text).toContain(
      'Next instalment: €500.00 by 1 March 2028',
    );
    expect(await standing()).toEqual([2, 'On time', false]);
    expect(await seenBy(lead)).toMatchObject({ due_date: '2028-05-01', instalments: PARTS });
  });

  test('each gets one reminder, which takes in what is in arrears', async () => {
    const { reference, lead } = await book();
    await office(reference, 'PUT /instalments', { instalments: PARTS });
    const texts = [];

    for (const day of ['01-24', '01-25', '01-26', '02-23', '04-24']) {
      server.setTime(`2028-${day}T12:00:00Z`);
      await queueReminders(server.context);
      texts.push(
        (await allMailTo(server, lead)).map(({ text }) => /To pay: \S+/.exec(text)?.[0]).join(),
      );
    }

    expect(texts).toEqual(['', 'To pay: €400.00', '', 'To pay: €900.00', 'To pay: €1,500.00']);
  });

  test.each([
    [[PARTS[0], PARTS[1]], 'The instalments must add up to €1,500.00. They are €600.00 short.'],
    [PARTS.toReversed(), 'This must be after the instalment before it'],
    [
      [{ due: '2028-01-11', amount: 1500 }],
      'This is before the deposit, which is due on 17 January 2028',
    ],
  ])('%j is refused', async (instalments, message) => {
    const { reference } = await book();

    expect((await office(reference, 'PUT /instalments', { instalments })).body.errorMessage).toBe(
      message,
    );
  });

  test("a brand's rule gives a late booking fewer, and they move with the trip", async () => {
    const [early, late] = [
      bookingRow({ deposit_min: 400 }),
      bookingRow({ deposit_min: 400, start_date: '2028-03-25' }),
    ];
    await importRows(early, late);
    await importRows({ ...early, start_date: '2028-11-25' });

    expect((await show(early.reference)).instalments).toEqual([
      { due: '2028-09-02', amount: 666.67 },
      { due: '2028-09-30', amount: 666.67 },
      { due: '2028-10-28', amount: 666.66 },
    ]);
    expect((await show(late.reference)).instalments).toEqual([
      { due: '2028-01-29', amount: 1000 },
      { due: '2028-02-26', amount: 1000 },
    ]);
  });

  test('the database works them out as the pages do', async () => {
    const amount = fc.oneof(fc.nat(50), fc.integer({ min: 0, max: 10 ** 12 }));
    const weights = fc.array(fc.integer({ min: 1, max: 10 ** 12 }), {
      minLength: 1,
      maxLength: 12,
    });
    await fc.assert(
      fc.asyncProperty(
        amount,
        amount,
        weights,
        fc.constantFrom('2028-01-17', '2028-06-01'),
        async (total, deposit, parts, depositDue) => {
          const plan = parts.map((weight, at) => ({
            weight,
            daysBefore: 20 * (parts.length - 1 - at),
          }));
          const { rows } = await server.context.db.execute(
            `select due::text, amount::float8 from balance_schedule('${JSON.stringify(plan)}', ${total}, ${deposit}, '${depositDue}', '2028-05-06')`,
          );

          expect(rows).toEqual(
            instalmentsOf({ total, deposit, depositDue, balanceDue: '2028-05-06' }, plan),
          );
        },
      ),
      { seed: 16, numRuns: 200 },
    );
  });
});

test('a new currency waits for releases that can show it, and then keeps older ones out', async () => {
  const deploy = (id, currencies) =>
    server.call('POST /v2/releases/shop', {
      token: server.adminToken,
      body: uploadOf(makeBuild('shop', id, { currencies })),
    });
  const row = bookingRow({ currency: 'CHF', total_cost: "Fr. 2'400.50" });
  expect((await deploy('old')).status).toBe(200);

  const tooSoon = await importRows(row);
  await deploy('new', CURRENCIES);
  await importRows(row);
  const back = await server.call('POST /v2/releases/shop/rollback', {
    token: server.adminToken,
    body: {},
  });

  expect(tooSoon.errorMessage).toContain(
    'CHF cannot be used until a newer release replaces shop old',
  );
  expect(await show(row.reference)).toMatchObject({ currency: 'CHF', total: 2400.5 });
  expect(back.body.errorMessage).toContain('shop old cannot show CHF, which is in use');
});
