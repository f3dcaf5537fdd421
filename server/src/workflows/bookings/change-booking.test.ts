import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { routes } from '../../records/catalogue/tables';
import { recordBoughtExtra } from '../extras/record-bought-extra';
import { queueReminders } from '../reminders/queue-reminders';
import { officeOf } from '../../testing/office';
import { COMPLETE_DETAILS, addBooking, addExtra, addUser, tokenOf } from '../../testing/fixtures';
import { allMailTo, duringOutage } from '../../testing/mail-queue';
import { TEST_START_TIME, startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

/** €2,000.00; deposit €500.00 due 17 January, balance 6 May; sails 17 June 2028. */
async function book(fixture = {}) {
  server.setTime(TEST_START_TIME);
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, ...fixture });
  const summary = async () =>
    (await server.call('GET /v2/gv/summary', { token: await tokenOf(server, lead) })).body.data;
  const asGuest = async () => (await summary()).guestBooking.booking;
  return { ...booking, ...officeOf(server, booking), lead, summary, asGuest };
}

const refusal = (field, cause) => [{ field, text: expect.stringContaining(cause) }];

describe('price and due dates', () => {
  test('a change reaches the guest, and is logged with before and after', async () => {
    const { change, asGuest, log } = await book();
    await change({
      total: '2,150.50',
      deposit: 0,
      depositDue: '2028-01-17',
      balanceDue: '2028-04-01',
    });

    expect(await asGuest()).toMatchObject({
      total_cost: 2150.5,
      deposit_min: 0,
      due_date: '2028-04-01',
    });
    expect(await log()).toEqual([
      'Changed the price: Total €2,000.00 → €2,150.50; Deposit €500.00 → €0.00',
      'Changed the due dates: Balance 6 May 2028 → 1 Apr 2028',
    ]);
  });

  test('a price below what was paid shows as overpaid, and caps the deposit', async () => {
    const { change, show, asGuest } = await book({ paid: 50_000 });
    await change({ total: 400 });
    expect(await show()).toMatchObject({ paymentStatus: 'Over Paid', deposit: 400 });
    expect(await asGuest()).toMatchObject({ deposit_min: 400, amountRemaining: -100 });
  });

  test("a balance brought forward takes the deposit's date with it", async () => {
    const { change, show } = await book();
    await change({ balanceDue: '2028-01-12' });
    expect(await show()).toMatchObject({ depositDue: '2028-01-12', balanceDue: '2028-01-12' });
  });

  test.each([
    ['total', '10.005,123', 'decimals'],
    ['deposit', 2000.01, 'more than the total of €2,000.00'],
    ['depositDue', '2028-05-07', 'due on 6 May 2028'],
    ['balanceDue', '6/5/28', 'valid date'],
    ['balanceDue', '9999-12-31', 'between 1990 and 2099'],
    ['startDate', '9999-12-31', 'between 1990 and 2099'],
    ['startDate', '2027-06-17', 'ended on 24 June 2027'],
  ])('%s %j is refused, with all that came with it', async (field, value, cause) => {
    const { change, show } = await book();
    const before = await show();
    const { body } = await change({
      passengers: 4,
      startDate: '2028-07-01',
      balanceDue: '2028-05-06',
      [field]: value,
    });
    expect(body.messages).toEqual(refusal(field, cause));
    expect(await show()).toEqual(before);
  });

  test('a change that changes nothing is not logged, and an unknown field is refused', async () => {
    const { change, log } = await book();
    expect(
      (await change({ total: 2000, startDate: '2028-06-17', passengers: 1, isOnHold: false }))
        .status,
    ).toBe(200);
    expect((await change({ currency: 'GBP' })).body.errorMessage).toContain('currency');
    expect(await log()).toEqual([]);
  });
});

describe('departure', () => {
  const buy = ({ reference }, seats) => {
    const people = Array.from({ length: seats }, () => ({ firstName: 'Bo', lastName: 'Ek' }));
    return recordBoughtExtra(
      server.context.db,
      { reference, code: 'wine', people },
      server.context.now(),
    );
  };

  async function withSeats(seats, extra = {}) {
    const booking = await book();
    await addExtra(server, booking, { code: 'wine', capacity: 5, ...extra });
    await buy(booking, seats);
    const neighbour = await book({ booking: { departureId: (await booking.show()).departure.id } });
    return { booking, neighbour };
  }

  test('the usual due date follows the trip, and an agreed one stays', async () => {
    const usual = await book();
    const agreed = await book({ booking: { balanceDue: '2028-03-01' } });
    for (const { change } of [usual, agreed])
      await change({ startDate: '2028-07-01', boat: 'Mira' });

    expect(await usual.log()).toEqual([
      'Changed the departure: Split to Hvar, 17 Jun 2028 (7 days) → Split to Hvar, 1 Jul 2028 (7 days, Mira)',
      'Changed the due dates: Balance 6 May 2028 → 20 May 2028',
    ]);
    expect(await agreed.asGuest()).toMatchObject({
      date_string: '2028-07-01',
      due_date: '2028-03-01',
    });
  });

  test('due dates come back from earlier trips, and the first move warns', async () => {
    const { change, show } = await book({ booking: { depositDue: '2028-02-01' } });
    const before = await show();
    const asked = await change({ startDate: '2028-01-22', askFirst: true });
    expect([asked.status, asked.body.errorMessage]).toEqual([
      409,
      'The deposit and the balance will be late at once, as they fall due on 11 December 2027.',
    ]);
    expect(await show()).toEqual(before);

    const moved = await change({ startDate: '2028-01-22' });
    expect(moved.body.warnings).toEqual([asked.body.errorMessage]);
    await change({ startDate: '2028-03-04' });
    expect(await show()).toMatchObject({ depositDue: '2028-01-22', balanceDue: '2028-01-22' });
    expect((await change({ startDate: '2028-06-17', askFirst: true })).body).toEqual({ result: 1 });
    expect(await show()).toMatchObject({
      depositDue: '2028-02-01',
      balanceDue: '2028-05-06',
      depositStatus: 'Not Paid',
    });
  });

  test('a deposit date that the office names in between is the one that stays', async () => {
    const { change, show } = await book();
    await change({ startDate: '2028-02-26' });
    await change({ depositDue: '2028-01-15' });
    await change({ startDate: '2028-06-17' });
    expect((await show()).depositDue).toBe('2028-01-15');
  });

  test('a booking that was made on too early a trip gets its week to pay the deposit', async () => {
    const due = { depositDue: '2027-12-11', balanceDue: '2027-12-11' };
    const importedCells = { default_deposit_due: due.depositDue, default_due_date: due.balanceDue };
    const { change, show } = await book({
      startDate: '2028-01-22',
      booking: { ...due, importedCells },
    });
    await change({ startDate: '2028-06-17' });
    expect(await show()).toMatchObject({ depositDue: '2028-01-17', balanceDue: '2028-05-06' });
  });

  test.each([
    ['is paid', { paid: 200_000 }, undefined],
    ['has paid its deposit', { paid: 50_000 }, 'The balance will be late'],
    ['keeps an agreed date', { booking: { balanceDue: '2028-03-01' } }, 'after the trip starts'],
  ])('an earlier trip warns only of what is owed, when a booking %s', async (_, fixture, cause) => {
    const { body } = await (await book(fixture)).change({ startDate: '2028-01-22' });
    expect(body.warnings).toEqual(cause && [expect.stringContaining(cause)]);
  });

  test("a boat's name can be corrected in case alone, for all who sail on it", async () => {
    const one = await book();
    await one.change({ boat: 'thalia' });
    const { id: departureId } = (await one.show()).departure;
    const other = await book({ booking: { departureId } });
    await one.change({ boat: 'Thalia' });

    expect((await other.show()).departure).toMatchObject({ id: departureId, boat: 'Thalia' });
    expect((await one.log()).at(-1)).toMatch(/thalia\) → .*Thalia\)/);

    await one.change({ startDate: '2028-07-01' });
    const { body } = await one.change({ startDate: '2028-06-17', boat: 'THALIA' });
    expect(body.warnings).toEqual([expect.stringContaining('spelled “Thalia”')]);
    expect((await one.log()).at(-2)).toMatch(/17 Jun 2028 \(7 days, Thalia\)$/);
  });

  test('a trip that has ended can still have its boat corrected', async () => {
    const { change, show } = await book({ startDate: '2027-06-17' });
    await change({ boat: 'Mira' });
    expect((await show()).departure).toMatchObject({ startDate: '2027-06-17', boat: 'Mira' });
  });

  test('bought seats move along, and go back on sale where they were', async () => {
    const { booking, neighbour } = await withSeats(3);
    await booking.change({ startDate: '2028-07-01' });

    expect((await booking.summary()).services).toMatchObject([{ booked: 3 }]);
    expect((await booking.show()).extras).toMatchObject([{ date: '2028-07-02', status: 'paid' }]);
    expect((await neighbour.summary()).services).toMatchObject([{ booked: 0 }]);
  });

  test('a move is refused unless every order fits', async () => {
    const { booking, neighbour } = await withSeats(2);
    await buy(booking, 1);
    await neighbour.change({ startDate: '2028-07-01' });
    await buy(neighbour, 3);
    const before = await booking.show();

    const { status, body } = await booking.change({ startDate: '2028-07-01' });
    expect([status, body.errorMessage]).toEqual([
      409,
      expect.stringContaining('Wine tasting, which has too few left'),
    ]);
    expect(await booking.show()).toEqual(before);
    expect((await neighbour.summary()).services).toMatchObject([{ booked: 3 }]);
  });

  test('seats cannot move to another route, or to a trip that ends before their day', async () => {
    const { booking, neighbour } = await withSeats(1, { day: 6 });
    const [{ id: routeId }] = await server.context.db
      .insert(routes)
      .values({ brandId: booking.brandId, name: 'Vis', country: 'Croatia' })
      .returning();
    for (const changes of [{ routeId }, { durationDays: 4 }]) {
      expect((await booking.change(changes)).body.errorMessage).toContain('is not offered');
    }
    await neighbour.change({ routeId });
    expect((await neighbour.show()).route.name).toBe('Vis');
  });
});

describe('passenger count', () => {
  test('empty places come and go, and occupied ones stay wherever they are', async () => {
    const { change, show, log } = await book({ places: [{}, {}, { allergies: 'Nuts' }] });
    await change({ passengers: 5, reserved: 1 });
    expect((await show()).passengers.map(({ isReserved }) => isReserved)).toEqual([
      false,
      false,
      false,
      false,
      true,
    ]);

    await change({ passengers: 2, reserved: 0 });
    expect((await show()).passengers).toMatchObject([
      { isLead: true },
      { details: { allergies: 'Nuts' } },
    ]);
    expect((await log())[0]).toBe(
      'Changed the number of passengers: Passengers 3 → 5; Reserved 0 → 1',
    );
  });

  test.each([
    ['reversals', (id) => ({ lineId: id })],
    ['refunds', (id) => ({ payment_id: id })],
  ])('an empty place is dropped once its money has gone back through %s', async (call, bodyFor) => {
    const { change, show, reference, placeIds } = await book({ places: [{}, {}] });
    const office = (method, path, body?) =>
      server.call(`${method} /v2/office/bookings/${reference}/${path}`, {
        token: server.adminToken,
        headers: { 'idempotency-key': path },
        body,
      });
    const paid = await office('POST', 'payments', { amount: 100, payer_id: placeIds[1] });
    expect((await change({ passengers: 1 })).status).toBe(400);

    await office('POST', call, bodyFor(paid.body.data.id));
    await change({ passengers: 1 });
    expect((await show()).passengers).toHaveLength(1);
    expect((await office('GET', 'ledger')).body.data.lines).toMatchObject([
      { amount: 100 },
      { amount: -100 },
    ]);
  });

  test('a place with a name or an invitation is never dropped', async () => {
    const { change, show } = await book({
      places: [{}, { firstName: 'Bo' }, { invitedEmail: 'cy@example.com' }],
    });
    expect((await change({ passengers: 2 })).body.messages).toEqual(
      refusal('passengers', '3 of the 3 places are occupied'),
    );
    expect((await show()).passengers).toHaveLength(3);
  });
});

test('a booking goes on hold and comes off it', async () => {
  const { change, asGuest, log } = await book();
  await change({ isOnHold: true });
  expect((await asGuest()).is_on_hold).toBe(1);
  await change({ isOnHold: false });
  expect((await asGuest()).is_on_hold).toBe(0);
  expect(await log()).toEqual(['Put the booking on hold', 'Took the booking off hold']);
});

test('switching scheduled mail off stops a queued reminder, and switching it on sends it', async () => {
  const { change, lead } = await book();
  server.setTime('2028-01-14T12:00:00Z');
  await duringOutage(server, async () => {
    await queueReminders(server.context);
    await change({ getsScheduledMail: false });
  });
  expect(await allMailTo(server, lead)).toEqual([]);

  await change({ getsScheduledMail: true });
  await queueReminders(server.context);
  expect(await allMailTo(server, lead)).toMatchObject([
    { subject: expect.stringContaining('Your deposit') },
  ]);
});

describe('correcting a passenger', () => {
  async function withCrew() {
    const crew = await addUser(server);
    const accepted = { ...COMPLETE_DETAILS, userId: crew.id, acceptedAt: server.context.now() };
    return book({ places: [{ email: 'lead@example.com' }, accepted] });
  }

  test('changes only what is sent, as a guest would have it stored, and logs no value', async () => {
    const { correct, placeIds, show, log } = await withCrew();
    await correct(placeIds[1], {
      passportNumber: 'NEW998877',
      phone: '07700 900456',
      birthCity: '',
      hasSailedBefore: true,
    });

    expect((await show()).passengers[1].details).toMatchObject({
      ...COMPLETE_DETAILS,
      passportNumber: 'NEW998877',
      phone: '+447700900456',
      birthCity: null,
      hasSailedBefore: true,
    });
    expect(await log()).toEqual([
      'Corrected a passenger: Ann Lee: City of birth, Passport number, Phone number, Have you sailed before?',
    ]);
  });

  test.each([
    ['dateOfBirth', '2028-01-11', 'valid date of birth'],
    ['email', 'LEAD@example.com', 'Another guest'],
    ['kinPhone', '12', 'not valid'],
    ['nationality', 'UK', 'country code'],
  ])('refuses %s %j', async (field, value, cause) => {
    const { correct, placeIds, log } = await withCrew();
    expect((await correct(placeIds[1], { [field]: value })).body.messages).toEqual(
      refusal(field, cause),
    );
    expect(await log()).toEqual([]);
  });

  test("reaches neither another booking's place nor who holds a place", async () => {
    const [one, other] = [await withCrew(), await withCrew()];
    expect((await one.correct(other.placeIds[1], { firstName: 'Cy' })).status).toBe(404);
    expect((await one.correct(one.placeIds[1], { isLead: true })).status).toBe(400);
  });
});
