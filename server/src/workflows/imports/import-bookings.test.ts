import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { eq, sql } from 'drizzle-orm';
import { users } from '../../records/accounts/tables';
import { bookings } from '../../records/bookings/tables';
import { departures } from '../../records/departures/tables';
import { importCatalogue } from '../catalogue/import-catalogue';
import { recordBoughtExtra } from '../extras/record-bought-extra';
import { extraDates, extraOrders } from '../../records/extras/tables';
import { applyVoucher } from '../ledger/apply-voucher';
import { ledgerEntries } from '../../records/ledger/tables';
import { activity } from '../../records/activity/tables';
import { passengers } from '../../records/passengers/tables';
import { addUser, tokenOf } from '../../testing/fixtures';
import { allMailTo } from '../../testing/mail-queue';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { importBookings } from './import-bookings';
import { CATALOGUE, bookingRow, csvOf } from '../../testing/booking-files';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
  await importCatalogue(server.context, CATALOGUE, { actor: 'Tess' });
});
afterAll(() => server.stop());

const load = (rows, options = {}) =>
  importBookings(server.context, csvOf(rows), { actor: 'Tess', ...options });
const errorsIn = (rows) => load(rows).catch((refusal) => refusal.details.map(({ text }) => text));
const set = (table, id, values) =>
  server.context.db.update(table).set(values).where(eq(table.id, id));

async function stored({ reference }, { context: { db } } = server) {
  const rowsOf = (table, column, value) =>
    db.select().from(table).where(eq(column, value)).orderBy(table.id);
  const [booking] = await rowsOf(bookings, bookings.reference, reference);
  return {
    ...booking,
    departure: (await rowsOf(departures, departures.id, booking.departureId))[0],
    places: await rowsOf(passengers, passengers.bookingId, booking.id),
    ledger: await rowsOf(ledgerEntries, ledgerEntries.bookingId, booking.id),
  };
}

async function counts({ context: { db } } = server) {
  const tables = { bookings, departures, users, passengers, ledgerEntries, activity };
  const found = { letters: await db.$count(sql`pgboss.job`, sql`name = 'mail'`) };
  for (const [name, table] of Object.entries(tables)) found[name] = await db.$count(table);
  return found;
}

test('a new booking gets its lead, places, opening balance, due dates and extras', async () => {
  const compensation = { compensation_flag: 'Refund', compensation_amount: '12.50' };
  const row = bookingRow({
    passengers: 4,
    reserved: 1,
    paid: 450.25,
    zero_fee: 'y',
    ...compensation,
  });
  await load([row]);
  const booking = await stored(row);
  const [lead] = booking.places;

  // It is 11 January in Auckland already.
  expect(booking).toMatchObject({ balanceDue: '2028-10-21', depositDue: '2028-01-18' });
  expect(booking).toMatchObject({ total: 240_000, waivesCardFee: true, getsScheduledMail: true });
  expect(booking.compensation).toEqual({ compensation_flag: 1, compensation_amount: 1250 });
  expect(lead).toMatchObject({
    isLead: true,
    firstName: 'Mere',
    email: row.email,
    acceptedAt: null,
  });
  expect(booking.places.map(({ isReserved }) => isReserved)).toEqual([false, false, false, true]);
  expect(booking.ledger).toMatchObject([{ kind: 'opening', amount: 45_025, payerId: lead.id }]);
  const { db } = server.context;
  expect(await db.$count(extraDates, eq(extraDates.departureId, booking.departureId))).toBe(1);
  expect((await server.relay.nextTo(row.email)).text).toContain('/auth/set-password?');
});

test.each([
  ['Łucja', 'Đurić'],
  ['Nguyễn Thị', 'Hà'],
  ['<b>Ann</b>', "O'Brien-Smith"],
])('%s %s reaches the portal and the mail intact, as text', async (first_name, last_name) => {
  const row = bookingRow({ first_name, last_name });
  await load([row]);
  const lead = await server.context.db.query.users.findFirst({ where: eq(users.email, row.email) });
  const { body } = await server.call('GET /v2/gv/booking', { token: await tokenOf(server, lead) });
  const mail = await server.relay.nextTo(row.email);

  expect(body.data).toMatchObject([{ reference: row.reference, first_name, last_name }]);
  expect(mail.text).toContain(`${first_name} ${last_name}`);
  expect(mail.html).not.toContain('<b>Ann');
});

test('an empty first name is a single name, in the portal and in the mail', async () => {
  const row = bookingRow({ first_name: ' ', last_name: 'Wulandari' });
  await load([row]);
  const { text } = await server.relay.nextTo(row.email);

  expect((await stored(row)).places[0]).toMatchObject({
    firstName: null,
    lastName: 'Wulandari',
    singleName: true,
  });
  expect(text).toContain('Hello Wulandari,');
  expect(text).toContain('Booking name: Wulandari\n');
  expect(await load([row])).toMatchObject({ unchanged: 1, singleNames: 1 });
  expect(await errorsIn([bookingRow({ last_name: '' })])).toEqual([
    'Row 2, last_name: It is empty.',
  ]);
});

test('importing again takes a first name away or gives one, unless the lead has typed their own', async () => {
  const row = bookingRow({ first_name: 'FNU', last_name: 'Wulandari' });
  const namesAfter = async (first_name) => {
    await load([{ ...row, first_name }]);
    const { firstName, places } = await stored(row);
    return [firstName, places[0].firstName, places[0].singleName];
  };
  await load([row]);
  expect(await namesAfter('')).toEqual(['', null, true]);
  expect(await namesAfter('Sri')).toEqual(['Sri', 'Sri', false]);

  const [{ id }] = (await stored(row)).places;
  await set(passengers, id, { middleNames: 'Dewi' });
  expect(await namesAfter('')).toEqual(['', 'Sri', false]);
  await load([row]);
  await set(passengers, id, { firstName: null, middleNames: null, singleName: true });
  expect(await namesAfter('Ms')).toEqual(['Ms', null, true]);
});

test.each([0, 1, 2])(
  'a new lead is mailed about each of three bookings, and link %i works',
  async (chosen) => {
    const { email } = bookingRow();
    const rows = [1, 2, 3].map(() => bookingRow({ email }));
    await load(rows);
    const mails = await allMailTo(server, { email });
    const links = rows.map(({ reference }) => {
      const { text } = mails.find(({ subject }) => subject.includes(`${reference} `));
      return Object.fromEntries(new URL(/http\S+set-password\S+/.exec(text)[0]).searchParams);
    });
    const body = { ...links[chosen], newPassword: 'ahoy there' };

    expect(links.map(({ next }) => next.split('/')[2])).toEqual(rows.map((row) => row.reference));
    expect((await server.call('POST /reset-password', { body })).status).toBe(200);
  },
);

test('one amount that says "tbc" stops the whole file: nothing written, nobody mailed', async () => {
  const before = await counts();
  const rows = [bookingRow({ start_date: '2029-01-20' }), bookingRow({ total_cost: 'tbc' })];
  expect(await errorsIn(rows)).toEqual(['Row 3, total_cost: "tbc" is not an amount.']);
  expect(await counts()).toEqual(before);
});

test('a dry run writes nothing, and --no-mail queues nothing', async () => {
  const [row, before] = [bookingRow({ boat: 'Kea' }), await counts()];
  expect(await load([row], { dryRun: true })).toMatchObject({ created: 1, newDepartures: 1 });
  expect(await counts()).toEqual(before);

  expect(await load([row], { noMail: true })).toMatchObject({ created: 1, mails: 0 });
  expect((await counts()).letters).toBe(before.letters);
  expect((await stored(row)).getsScheduledMail).toBe(false);
});

test('a guest with two new bookings keeps their account and gets a mail for each', async () => {
  const guest = await addUser(server);
  const before = await counts();
  await load([
    bookingRow({ email: guest.email.toUpperCase() }),
    bookingRow({ email: guest.email }),
  ]);

  expect(await counts()).toMatchObject({ users: before.users, letters: before.letters + 2 });
  expect(await server.context.db.select().from(users).where(eq(users.id, guest.id))).toEqual([
    guest,
  ]);
});

test('an admin cannot be made a lead', async () => {
  const { email } = await addUser(server, 'admin');
  expect(await errorsIn([bookingRow({ email })])).toEqual([
    `Row 2, email: ${email} belongs to a staff account, not to a guest.`,
  ]);
});

describe('importing again', () => {
  test('moves a booking to another departure only once it has no seats on extras', async () => {
    const row = bookingRow({ boat: 'Tui' });
    await load([row]);
    const { db, now } = server.context;
    const people = [{ firstName: 'Mere', lastName: 'Parata' }];
    await recordBoughtExtra(db, { reference: row.reference, code: 'kayak', people }, now());
    const { id } = await stored(row);
    const mark = (status) =>
      db.update(extraOrders).set({ status }).where(eq(extraOrders.bookingId, id));
    const moved = { ...row, start_date: '2028-11-25' };

    expect(await errorsIn([moved])).toEqual([expect.stringMatching(/^Row 2, start_date: .*seats/)]);
    expect(await load([{ ...row, boat: 'TUI', passengers: 4 }])).toMatchObject({ updated: 1 });
    await mark('held');
    expect(await errorsIn([{ ...row, boat: 'Kea' }])).toEqual([
      expect.stringMatching(/^Row 2, boat: .*seats/),
    ]);
    await mark('refunded');
    await load([moved]);
    expect((await stored(row)).departure.startDate).toBe('2028-11-25');
  });

  test('repeats no money and no mail', async () => {
    const row = bookingRow({ paid: 300 });
    await load([row]);
    const [booking, before] = [await stored(row), await counts()];

    expect(await load([{ ...row, paid: '€300.00', on_hold: 'no' }])).toMatchObject({
      unchanged: 1,
    });
    expect(await stored(row)).toEqual(booking);
    expect(await counts()).toEqual({ ...before, activity: before.activity + 1 });
  });

  test('applies what changed and keeps what the office and the guest did', async () => {
    const row = bookingRow({ on_hold: 'no', class: 'Classic' });
    await load([{ ...row, paid: 100, total_voucher: 50 }]);
    const { id, places } = await stored(row);
    await set(bookings, id, { isOnHold: true, friends: 'TS-900' });
    await set(passengers, places[0].id, { firstName: 'Meremere' });

    const edits = { total_cost: 2600, class: '', first_name: 'Mary', last_name: 'Parāta' };
    const { preview } = await load([{ ...row, ...edits }]);

    expect(preview[0].changed).toEqual(['first_name', 'last_name', 'total_cost', 'class']);
    const booking = await stored(row);
    expect(booking).toMatchObject({ total: 260_000, className: null, firstName: 'Mary' });
    expect(booking).toMatchObject({ isOnHold: true, friends: 'TS-900', voucherAmount: 5000 });
    expect(booking.places[0]).toMatchObject({ firstName: 'Meremere', lastName: 'Parāta' });
    expect(await load([{ ...row, ...edits, paid: 100 }])).toMatchObject({ unchanged: 1 });
  });

  test('does not bring back a voucher that has been applied', async () => {
    const row = bookingRow({ total_voucher: 50, expire_voucher_date: '2028-06-30' });
    const call = { reference: row.reference, actor: 'Tess', idempotencyKey: undefined };
    await load([row]);
    await applyVoucher(server.context, call, {});

    expect(await errorsIn([{ ...row, total_voucher: 80 }])).toEqual([
      expect.stringContaining('total_voucher: The voucher has been applied'),
    ]);
    await expect(applyVoucher(server.context, call, {})).rejects.toThrow('already been applied');
    const emptied = { ...row, total_voucher: '', expire_voucher_date: '' };
    expect(await load([emptied])).toMatchObject({ updated: 0 });
    expect((await stored(row)).ledger).toMatchObject([{ kind: 'voucher', amount: 5000 }]);
  });

  test('previews a changed row, however far down it lies', async () => {
    const rows = Array.from({ length: 120 }, () => bookingRow());
    await load(rows, { noMail: true });
    rows[119].total_cost = 2500;
    const { preview } = await load(rows, { dryRun: true });

    expect(preview).toHaveLength(100);
    expect(preview.at(-1)).toMatchObject({ row: 121, changed: ['total_cost'] });
  });

  test('moves only the due dates that nobody chose along with the trip', async () => {
    const rows = ['', '2028-09-01', ''].map((due_date) => bookingRow({ due_date, boat: 'Tui' }));
    await load(rows);
    await set(bookings, (await stored(rows[2])).id, { balanceDue: '2028-11-01' });
    await load(rows.map((row) => ({ ...row, start_date: '2028-02-12' })));

    expect(await Promise.all(rows.map((row) => stored(row)))).toMatchObject([
      {
        balanceDue: '2028-01-15',
        depositDue: '2028-01-15',
        departure: { startDate: '2028-02-12' },
      },
      { balanceDue: '2028-09-01', depositDue: '2028-01-18', departure: { boat: 'Tui' } },
      { balanceDue: '2028-11-01', depositDue: '2028-01-18' },
    ]);
  });

  test('refuses another opening balance, currency or lead', async () => {
    const rows = [1, 2, 3].map(() => bookingRow({ paid: 300 }));
    await load(rows);
    const edits = [{ paid: 900 }, { currency: 'NZD' }, { email: 'other@example.com' }];

    expect(await errorsIn(rows.map((row, index) => ({ ...row, ...edits[index] })))).toEqual([
      expect.stringMatching(/^Row 2, paid: The file says €900.00, but the ledger has €300.00/),
      'Row 3, currency: The booking is in EUR, which cannot change.',
      expect.stringMatching(/^Row 4, email: The lead is lead\d+@example.com/),
    ]);
  });

  test('adds, reserves and drops only empty places', async () => {
    const row = bookingRow({ passengers: 4 });
    await load([row]);
    await set(passengers, (await stored(row)).places[3].id, { passportNumber: 'X1' });
    const placesAfter = async (cells) => {
      await load([{ ...row, ...cells }]);
      const { places } = await stored(row);
      return places.map((p) => p.passportNumber ?? p.firstName ?? (p.isReserved ? 'held' : 'open'));
    };

    expect(await placesAfter({ passengers: 3 })).toEqual(['Mere', 'open', 'X1']);
    expect(await placesAfter({ passengers: 4, reserved: 2 })).toEqual([
      'Mere',
      'held',
      'X1',
      'held',
    ]);
    expect(await placesAfter({ passengers: 4, reserved: 1 })).toEqual([
      'Mere',
      'held',
      'X1',
      'open',
    ]);
    expect(await errorsIn([{ ...row, passengers: 1, reserved: 0 }])).toEqual([
      'Row 2, passengers: 2 of the 4 places are occupied, so there cannot be 1.',
    ]);
  });
});
