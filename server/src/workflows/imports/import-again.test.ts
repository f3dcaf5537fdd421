import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { importCatalogue } from '../catalogue/import-catalogue';
import { recordBoughtExtra } from '../extras/record-bought-extra';
import { extraSeats } from '../../records/extras/tables';
import { officeOf } from '../../testing/office';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { importBookings } from './import-bookings';
import { describeBookings } from '../../entries/command/report-text';
import { CATALOGUE, bookingRow, csvOf } from '../../testing/booking-files';

let server: TestServer;
let gulf: number;
beforeAll(async () => {
  server = await startTestServer();
  await importCatalogue(server.context, CATALOGUE, { actor: 'Tess' });
  const routes = await server.context.db.query.routes.findMany();
  gulf = routes.find(({ name }) => name === 'Hauraki Gulf').id;
});
afterAll(() => server.stop());

const load = (rows, options = {}) =>
  importBookings(server.context, csvOf(rows), { actor: 'Tess', noMail: true, ...options });
const errorsIn = (rows) => load(rows).catch((refusal) => refusal.details.map(({ text }) => text));

/** An imported booking, which the office has then changed. */
async function imported(cells = {}, changes = undefined) {
  const row = bookingRow(cells);
  await load([row]);
  const office = officeOf(server, row);
  if (changes) expect((await office.change(changes)).status).toBe(200);
  return { row, office };
}

const pay = ({ reference }, amount) =>
  server.call(`POST /v2/office/bookings/${reference}/payments`, {
    token: server.adminToken,
    body: { amount, method: 'Bank transfer', payment_date: '2028-01-10', description: 'Part' },
  });

test('a language is read as people write it, and neither a file without it nor the same again undoes it', async () => {
  const { row, office } = await imported();
  for (const [cell, language] of [
    ['', null],
    ['DE', 'de'],
    ['Englisch', 'en'],
    ['French', null],
    ['de-DE', 'de'],
    ['en_GB', 'en'],
    ['German', 'de'],
  ]) {
    await load([{ ...row, language: cell }]);
    expect((await office.show()).language).toBe(language);
  }
  await load([row]);
  expect((await office.show()).language).toBe('de');
  await office.change({ language: 'en' });
  await load([{ ...row, language: 'Deutsch' }]);
  expect((await office.show()).language).toBe('en');
});

describe('a trip in the past', () => {
  test('is refused for a live booking, whose passports it would have erased', async () => {
    const { row, office } = await imported();
    expect(await errorsIn([{ ...row, start_date: '2018-11-18' }])).toEqual([
      'Row 2, start_date: That trip ended on 25 November 2018, so the booking cannot move to it from TS Bay of Islands, 18 Nov 2028 (7 days).',
    ]);
    expect((await office.show()).departure.startDate).toBe('2028-11-18');
  });

  test('is refused when it is a shorter duration that ends it', async () => {
    const { row } = await imported({ start_date: '2028-01-05', trip_duration: 14 });
    expect(await errorsIn([{ ...row, trip_duration: 1 }])).toEqual([
      expect.stringContaining('trip_duration: That trip ended on 6 January 2028'),
    ]);
  });

  test('is refused for one that has just ended, if it would end sooner', async () => {
    const { row } = await imported({ start_date: '2028-01-01' });
    expect(await errorsIn([{ ...row, start_date: '2018-01-01' }])).toEqual([
      expect.stringContaining('That trip ended on 8 January 2018'),
    ]);
  });

  test('is a warning for a new booking, and for one that had ended already', async () => {
    const row = bookingRow({ start_date: '2027-06-05' });
    const warned = (cause) => ({ warnings: [{ cause: expect.stringContaining(cause) }] });
    expect(await load([row])).toMatchObject(warned('in the past: 5 June 2027'));
    expect(await load([{ ...row, boat: 'Kea' }])).toMatchObject({ updated: 1, warnings: [] });
    expect(await load([{ ...row, start_date: '2027-06-12' }])).toMatchObject(warned('12 June'));
  });
});

describe('where the file and the office have both changed something', () => {
  const later = { start_date: '2028-11-25' };

  test('the file wins with its whole trip, and the report and the log say so', async () => {
    const { row, office } = await imported({}, { routeId: gulf, boat: 'Tui', durationDays: 5 });
    const report = await load([{ ...row, ...later }]);

    expect(await office.show()).toMatchObject({
      route: { name: 'Bay of Islands' },
      departure: { startDate: '2028-11-25', durationDays: 7, boat: null },
    });
    expect(describeBookings(report)).toContain(
      `Row 2, ${row.reference}, Trip: the file wins with TS Bay of Islands, 25 Nov 2028 (7 days), over the office's TS Hauraki Gulf, 18 Nov 2028 (5 days, Tui).`,
    );
    expect((await office.log()).at(-1)).toContain("both sides, and the file's was kept");
  });

  test('each is chosen by itself, and is not asked again', async () => {
    const { row, office } = await imported({}, { routeId: gulf, total: 2000, passengers: 5 });
    const edited = { ...row, ...later, total_cost: 2600, passengers: 4, class: 'Cat' };
    const report = await load([edited], { onConflict: 'office', except: '2:total_cost' });

    expect(report).toMatchObject({
      newDepartures: 0,
      conflicts: [
        { field: 'trip', winner: 'office' },
        { field: 'passengers', office: '5', file: '4', winner: 'office' },
        { field: 'total_cost', office: '€2,000.00', file: '€2,600.00', winner: 'file' },
      ],
    });
    expect(await load([edited])).toMatchObject({ unchanged: 1, conflicts: [] });
    const booking = await office.show();
    expect(booking).toMatchObject({ total: 2600, className: 'Cat', balanceDue: '2028-10-21' });
    expect([booking.route.id, booking.departure.startDate]).toEqual([gulf, '2028-11-18']);
    expect(booking.passengers).toHaveLength(5);
  });

  test('a due date is a conflict only if the office has set it', async () => {
    const set = await imported({}, { balanceDue: '2028-09-01' });
    const followed = await imported({}, { startDate: '2028-11-25' });
    const rows = [set, followed].map(({ row }) => ({ ...row, due_date: '2028-10-01' }));
    expect((await load(rows)).conflicts).toMatchObject([{ row: 2, field: 'due_date' }]);
  });

  test("an error that only the file's side has names the way round it", async () => {
    const { row, office } = await imported({}, { passengers: 4 });
    for (const { id } of (await office.show()).passengers)
      await office.correct(id, { lastName: 'Rata' });
    const rows = [{ ...row, passengers: 2 }];

    expect(await errorsIn(rows)).toEqual([expect.stringMatching(/occupied.*--on-conflict office/)]);
    expect(await load(rows, { onConflict: 'office' })).toMatchObject({ updated: 1 });
  });

  test('a corrected name can be kept', async () => {
    const { row, office } = await imported();
    await office.correct((await office.show()).passengers[0].id, { firstName: 'Meri' });
    const report = await load([{ ...row, first_name: 'Mary' }], { onConflict: 'office' });

    expect(report.conflicts).toMatchObject([{ office: 'Meri', file: 'Mary' }]);
    expect((await office.show()).name).toBe('Meri Parata');
  });

  test('there is no conflict when they agree, or changed different things', async () => {
    const { row } = await imported({}, { startDate: '2028-11-25', total: 2000, isOnHold: true });
    const report = await load([{ ...row, ...later, total_cost: 2000, deposit_min: 500 }]);

    expect(report.conflicts).toEqual([]);
    expect(report.preview[0].changes).toMatchObject([{ field: 'deposit_min' }]);
  });

  test('another spelling of the old boat does not move the booking back', async () => {
    const { row, office } = await imported({ boat: 'ruru' }, { routeId: gulf });
    await load([{ ...row, boat: 'Ruru' }]);
    expect((await office.show()).route.id).toBe(gulf);
  });
});

describe('the preview', () => {
  test('gives each booking before and after, as it is then saved', async () => {
    const moved = await imported({ deposit_min: 600 }, { total: 2000 });
    const same = await imported({}, { total: 1800 });
    const rows = [{ ...moved.row, start_date: '2028-12-16' }, same.row, bookingRow()];
    const preview = await load(rows, { dryRun: true });

    expect(preview.preview).toMatchObject([
      {
        before: { start_date: '2028-11-18', due_date: '2028-10-21' },
        after: { total_cost: 2000, deposit_min: 600, due_date: '2028-11-18' },
        changes: [{ label: 'Trip' }, { before: '21 Oct 2028', after: '18 Nov 2028' }],
      },
      { action: 'unchanged', after: { total_cost: 1800 } },
      { action: 'create', after: { deposit_due: '2028-01-18', due_date: '2028-10-21' } },
    ]);
    expect(await load(rows, { plan: preview.plan })).toEqual({ ...preview, dryRun: false });
    const { preview: saved } = await load(rows, { dryRun: true });
    expect(saved).toMatchObject(preview.preview.map(({ after }) => ({ before: after })));
  });

  test('is not saved once the office has changed what it showed', async () => {
    const { row, office } = await imported();
    const rows = [{ ...row, total_cost: 2600 }, bookingRow()];
    const { plan } = await load(rows, { dryRun: true });
    await office.change({ total: 2000 });

    await expect(load(rows, { plan })).rejects.toMatchObject({ code: 'PLAN_OUTDATED' });
    expect(await load(rows, { dryRun: true })).toMatchObject({ created: 1, updated: 1 });
  });

  test('outlasts a payment and an edit that it did not show, and may be confirmed twice', async () => {
    const { row, office } = await imported();
    const rows = [{ ...row, total_cost: 2600 }];
    const { plan } = await load(rows, { dryRun: true });
    await pay(row, 100);
    await office.change({ isOnHold: true });

    expect(await load(rows, { plan })).toMatchObject({ updated: 1 });
    expect(await load(rows, { plan })).toMatchObject({ updated: 0 });
  });
});

test('paid may catch up with the ledger, and otherwise the error gives both figures', async () => {
  const { row } = await imported({ paid: 300 });
  await pay(row, 220);

  expect(await errorsIn([{ ...row, paid: 600 }])).toEqual([
    'Row 2, paid: The file says €600.00, but the ledger has €520.00. If the other €80.00 has arrived, record it as a payment on the booking and import again. Otherwise put €520.00 in this cell.',
  ]);
  expect(await errorsIn([{ ...row, paid: 400 }])).toEqual([
    expect.stringMatching(/€400.00, but the ledger has €520.00. If the ledger is wrong, reverse/),
  ]);
  expect((await load([{ ...row, paid: 520 }])).preview).toMatchObject([{ changes: [] }]);
  await pay(row, 80);
  expect(await load([{ ...row, paid: 520 }])).toMatchObject({
    unchanged: 1,
    preview: [{ after: { paid: 600 } }],
  });
});

describe('a warning', () => {
  test.each([
    [{ total_cost: 900, deposit_min: 9000 }, 'deposit of €9,000.00 is more than the total of €900'],
    [{ total_cost: 100 }, '€300.00 paid is more than the total of €100.00'],
    [{ due_date: '2029-10-21' }, 'balance is due on 21 October 2029, after the trip starts'],
    [{ deposit_due: '2029-01-18' }, 'deposit is due on 18 January 2029, after the trip starts'],
    [{ deposit_due: '2028-11-01' }, 'after the balance on 21 October 2028'],
    [{ start_date: '2082-11-18' }, 'more than 5 years from now'],
  ])('is given once for %j, on a new booking and a changed one', async (cells, words) => {
    const { row } = await imported({ paid: 300 });
    const rows = [row, bookingRow({ paid: 300 })].map((one) => ({ ...one, ...cells }));
    const report = await load(rows);

    const cause = expect.stringContaining(words);
    expect(report.warnings).toMatchObject([2, 3].map((number) => ({ row: number, cause })));
    expect(describeBookings(report)).toContain(words);
    expect((await load(rows.map((one) => ({ ...one, class: 'Cat' })))).warnings).toEqual([]);
  });

  test('is about the booking as it is saved, and not only the row', async () => {
    const early = await imported({}, { balanceDue: '2028-10-01' });
    const late = await imported();
    const { warnings } = await load([
      { ...early.row, start_date: '2028-09-02' },
      { ...late.row, start_date: '2028-01-22' },
    ]);
    expect(warnings.map(({ cause }) => cause)).toEqual([
      'The balance is due on 1 October 2028, after the trip starts on 2 September 2028.',
      'The balance becomes late at once, as it is due on 25 December 2027.',
    ]);
  });

  test('is counted past the first 100', async () => {
    const rows = Array.from({ length: 103 }, () => bookingRow({ deposit_min: 9000 }));
    const { warnings, moreWarnings } = await load(rows, { dryRun: true });
    expect([warnings.length, moreWarnings]).toEqual([100, 3]);
  });
});

test.each(['', 0])('a voucher outlasts a file whose cell is %j', async (total_voucher) => {
  const { row } = await imported({ total_voucher: 50, expire_voucher_date: '2028-06-30' });
  const afterwards = async (cells) => (await load([{ ...row, ...cells }])).preview[0].after;
  const emptied = { total_voucher, expire_voucher_date: '', class: 'Cat' };

  expect(await afterwards(emptied)).toMatchObject({
    total_voucher: 50,
    expire_voucher_date: '2028-06-30',
  });
  expect(await afterwards({ total_voucher: 80 })).toMatchObject({ total_voucher: 80 });
});

test.each([
  ['vouchers', 'applied'],
  ['withdrawn-vouchers', 'withdrawn'],
])('after POST %s, a second voucher of that amount is not lost unseen', async (path, state) => {
  const { row } = await imported({ total_voucher: 50, expire_voucher_date: '2028-06-30' });
  await server.call(`POST /v2/office/bookings/${row.reference}/${path}`, {
    token: server.adminToken,
    body: { voucherId: 0 },
  });
  expect(await errorsIn([{ ...row, expire_voucher_date: '2029-06-30' }])).toEqual([
    expect.stringContaining(`expire_voucher_date: The voucher has been ${state}`),
  ]);
});

test("a file that catches up with the office's move leaves the boat's spelling", async () => {
  const { row, office } = await imported({ boat: 'Kea' }, { boat: 'Tui' });
  await load([{ ...row, boat: 'TUI' }]);
  expect((await office.show()).departure.boat).toBe('Tui');
});

test('a boat is respelt, and a booking that joins it takes that spelling', async () => {
  const { row, office } = await imported({ boat: 'thalia' });
  await load([{ ...row, boat: 'Thalia' }]);
  expect((await office.show()).departure.boat).toBe('Thalia');
  expect((await load([bookingRow({ boat: 'THALIA' })])).preview[0].after.boat).toBe('Thalia');
});

test("a deposit that the office's move brought forward gets its own date back", async () => {
  const { row, office } = await imported(
    { deposit_due: '2028-06-01' },
    { startDate: '2028-04-01' },
  );
  expect((await office.show()).depositDue).toBe('2028-03-04');
  await load([{ ...row, start_date: '2028-11-25' }]);
  expect((await office.show()).depositDue).toBe('2028-06-01');
});

test("seats follow the lead's corrected name", async () => {
  const { row } = await imported();
  const { db, now } = server.context;
  const people = ['Mere', 'Hemi'].map((firstName) => ({ firstName, lastName: 'Parata' }));
  await recordBoughtExtra(db, { reference: row.reference, code: 'kayak', people }, now());
  await load([{ ...row, first_name: 'Mary' }]);

  const seats = await db.select().from(extraSeats).orderBy(extraSeats.id);
  expect(seats.map(({ firstName }) => firstName)).toEqual(['Mary', 'Hemi']);
});
