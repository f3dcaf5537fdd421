import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { bookings } from '../../records/bookings/tables';
import { departures } from '../../records/departures/tables';
import { importCatalogue } from '../catalogue/import-catalogue';
import { importBookings } from '../imports/import-bookings';
import { CATALOGUE, bookingRow, csvOf } from '../../testing/booking-files';
import { officeOf } from '../../testing/office';
import { addUser, tokenOf } from '../../testing/fixtures';
import { allMailTo } from '../../testing/mail-queue';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
let routeId;
beforeAll(async () => {
  server = await startTestServer();
  await importCatalogue(server.context, CATALOGUE, { actor: 'Tess' });
  routeId = (await server.context.db.query.routes.findMany()).find(
    ({ name }) => name === 'Bay of Islands',
  ).id;
});
afterAll(() => server.stop());

/** The form's entries for a row of a file. */
function formOf({ reference, email } = bookingRow()) {
  const trip = { routeId, startDate: '2028-11-18', durationDays: 7, passengers: 3 };
  return {
    ...trip,
    reference,
    email,
    firstName: 'Mere',
    lastName: 'Parata',
    currency: 'EUR',
    total: 2400,
  };
}

const create = (body) =>
  server.call('POST /v2/office/bookings', { token: server.adminToken, body });
const load = (row) => importBookings(server.context, csvOf([row]), { actor: 'Tess' });

test('a new booking gets a reference, places and due dates, and its lead a link', async () => {
  const form = {
    ...formOf(),
    reference: undefined,
    total: '2.400,50',
    deposit: '600',
    reserved: 1,
  };
  const office = officeOf(server, (await create(form)).body.data);
  const booking = await office.show();

  expect(booking).toMatchObject({
    reference: expect.stringMatching(/^TS-\w{6}$/),
    total: 2400.5,
    deposit: 600,
    depositDue: '2028-01-18',
    balanceDue: '2028-10-21',
    getsScheduledMail: true,
    passengers: [
      { isLead: true, details: { email: form.email } },
      { isReserved: false },
      { isReserved: true },
    ],
  });
  expect(await office.log()).toEqual([
    'Created the booking: Bay of Islands, 18 Nov 2028 (7 days), €2,400.50',
  ]);
  expect(await allMailTo(server, form)).toMatchObject([
    { text: expect.stringContaining('/auth/set-password') },
  ]);
});

test("a guest with an account finds the booking there, with a new departure's extras", async () => {
  const lead = await addUser(server);
  const { reference } = (
    await create({ ...formOf(), email: lead.email.toUpperCase(), startDate: '2028-12-02' })
  ).body.data;
  const { body } = await server.call('GET /v2/gv/summary', { token: await tokenOf(server, lead) });
  expect(body.data.guestBooking.booking).toMatchObject({ reference, date_string: '2028-12-02' });
  expect(body.data.services).toHaveLength(1);
});

test('a lead with one name is booked under it, and is not asked for another', async () => {
  const form = { ...formOf(), firstName: '', lastName: 'Wulandari' };
  await create(form);
  const { name, passengers } = await officeOf(server, form).show();

  expect([name, passengers[0].details.singleName]).toEqual(['Wulandari', true]);
  expect(passengers[0].missingFields).not.toContain('firstName');
});

test('a booking made without mail sends none until its link is asked for', async () => {
  const form = { ...formOf(), noMail: true };
  await create(form);
  expect(await allMailTo(server, form)).toEqual([]);
  expect((await officeOf(server, form).show()).getsScheduledMail).toBe(false);

  await officeOf(server, form).resendLink();
  expect(await allMailTo(server, form)).toMatchObject([
    { text: expect.stringContaining('/auth/set-password') },
  ]);
});

test('a call that is repeated under its key makes one booking and one mail', async () => {
  const form = { ...formOf(), reference: undefined };
  const send = (body, key = 'once') =>
    server.call('POST /v2/office/bookings', {
      token: server.adminToken,
      body,
      headers: { 'idempotency-key': key },
    });
  expect((await send({ ...form, deposit: 9000 })).body.errorMessage).toContain('deposit');
  const [first, second] = await Promise.all([send(form), send(form)]);

  expect([first.status, second.body]).toEqual([200, first.body]);
  expect((await send({ ...form, total: 2500 })).body.errorCode).toBe('IDEMPOTENCY_KEY_REUSED');
  expect(await allMailTo(server, form)).toHaveLength(1);
  expect((await send(form, 'again')).body.data.reference).not.toBe(first.body.data.reference);
});

test('a fault is refused at its field, and nothing is written', async () => {
  const taken = formOf();
  await create(taken);
  const faults = [
    ['reference', taken.reference.toLowerCase(), 'already a booking'],
    ['reference', 'TS 9/1', 'letters, digits'],
    ['email', (await addUser(server, 'admin')).email, 'staff account'],
    ['email', 'mere@', 'not valid'],
    ['lastName', ' ', 'required'],
    ['routeId', 999, 'No route'],
    ['routeId', null, 'choose a route'],
    ['startDate', '2028-02-30', 'valid date'],
    ['startDate', '9999-12-31', 'between 1990 and 2099'],
    ['durationDays', 0, 'from 1 to 366'],
    ['passengers', 501, 'from 1 to 500'],
    ['reserved', 3, 'At most 2'],
    ['currency', '', 'choose a currency'],
    ['total', 'tbc', 'enter an amount'],
    ['total', '', 'enter an amount'],
    ['total', -5, 'above zero'],
    ['deposit', 2400.01, 'more than the total'],
    ['depositDue', '2029-06-01', 'after the balance'],
  ];
  const counts = () =>
    Promise.all([bookings, departures].map((table) => server.context.db.$count(table)));
  const before = await counts();
  for (const [field, value, cause] of faults) {
    const { body } = await create({ ...formOf(), startDate: '2029-01-06', [field]: value });
    expect(body.messages).toEqual([{ field, text: expect.stringContaining(cause) }]);
  }
  expect(await counts()).toEqual(before);
});

describe('an import', () => {
  test('undoes nothing that the office did to an imported booking', async () => {
    const row = bookingRow();
    await load(row);
    const office = officeOf(server, row);
    await office.change({
      total: 2000,
      balanceDue: '2028-09-01',
      startDate: '2028-11-25',
      passengers: 5,
      isOnHold: true,
    });
    await office.correct((await office.show()).passengers[0].id, { firstName: 'Merenia' });
    const before = await office.show();

    expect(await load({ ...row, class: 'Catamaran', on_hold: '' })).toMatchObject({ updated: 1 });
    expect(await office.show()).toEqual({
      ...before,
      className: 'Catamaran',
      activity: expect.anything(),
    });
  });

  test('still moves the due dates that it chose after the office has moved the trip', async () => {
    const row = bookingRow();
    await load(row);
    const office = officeOf(server, row);
    await office.change({ startDate: '2028-02-12' });
    expect(await office.show()).toMatchObject({
      depositDue: '2028-01-15',
      balanceDue: '2028-01-15',
    });

    await load({ ...row, start_date: '2029-03-17' });
    expect(await office.show()).toMatchObject({
      depositDue: '2028-01-18',
      balanceDue: '2029-02-17',
    });
  });

  test('refuses a start in the year 9999', async () => {
    await expect(load(bookingRow({ start_date: '9999-12-31' }))).rejects.toThrow('start_date');
  });

  test('logs on each booking what it changed, and nothing in a dry run', async () => {
    const [row, same] = [bookingRow(), bookingRow()];
    const run = (rows, dryRun) =>
      importBookings(server.context, csvOf(rows), { actor: 'Tess', dryRun });
    const edited = { ...row, start_date: '2028-11-25', last_name: 'Rata', total_cost: 2600 };
    await run([row, same], false);
    for (const dryRun of [true, false]) await run([edited, same], dryRun);

    expect(await officeOf(server, row).log()).toEqual([
      'Changed the booking by import: start_date, last_name, total_cost; Total €2,400.00 → €2,600.00; Start 18 Nov 2028 → 25 Nov 2028; Balance due 21 Oct 2028 → 28 Oct 2028',
    ]);
    expect(await officeOf(server, same).log()).toEqual([]);
  });

  test('gives a cancelled booking only its voucher and compensation, and says so', async () => {
    const row = bookingRow();
    await load(row);
    const office = officeOf(server, row);
    await office.cancel();
    const before = await office.show();
    const edited = {
      ...row,
      start_date: '2029-03-17',
      passengers: 1,
      total_cost: 1,
      paid: 5,
      email: 'other@example.com',
    };
    const ignoredCancelled = [row.reference];

    expect(await load(edited)).toMatchObject({ unchanged: 1, newDepartures: 0, ignoredCancelled });
    expect(
      await load({ ...row, currency: 'JPY', total_cost: 9, total_voucher: 300 }),
    ).toMatchObject({ unchanged: 1 });
    expect(await office.show()).toEqual(before);

    expect(await load({ ...edited, total_voucher: 300, compensation_amount: 40 })).toMatchObject({
      updated: 1,
      ignoredCancelled,
      preview: [{ changed: ['total_voucher', 'compensation_amount'] }],
    });
    expect(await office.show()).toEqual({
      ...before,
      compensation: expect.objectContaining({ amount: 40 }),
      activity: expect.anything(),
    });
    expect((await office.log()).at(-1)).toContain('Voucher €0.00 → €300.00');
  });

  test("takes up a booking that the office made, and keeps the office's entries", async () => {
    const row = bookingRow({ deposit_min: '', due_date: '', boat: '' });
    await create({ ...formOf(row), deposit: 600, balanceDue: '2028-09-01', boat: 'Tui' });
    const office = officeOf(server, row);
    await office.change({ total: 2200 });
    const before = await office.show();

    expect(await load(row)).toMatchObject({ created: 0, unchanged: 1, mails: 0 });
    expect(await load({ ...row, class: 'Catamaran' })).toMatchObject({ updated: 1 });
    expect(await load({ ...row, class: 'Catamaran' })).toMatchObject({ unchanged: 1 });
    expect(await office.show()).toEqual({
      ...before,
      className: 'Catamaran',
      activity: expect.anything(),
    });
  });

  test("refuses someone else's booking under a reference that the office has used", async () => {
    const row = bookingRow();
    await create(formOf(row));
    await expect(load({ ...row, email: 'other@example.com' })).rejects.toThrow(
      `The lead is ${row.email}`,
    );
  });
});
