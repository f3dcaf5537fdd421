import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { bookings } from '../../records/bookings/tables';
import { departures } from '../../records/departures/tables';
import { ledgerEntries } from '../../records/ledger/tables';
import { passengers } from '../../records/passengers/tables';
import { importCatalogue } from '../catalogue/import-catalogue';
import { clearSearchArrears, putOffSearch } from '../../records/search/catch-up';
import { officeOf } from '../../testing/office';
import { startPostgres, type Postgres } from '../../testing/postgres';
import { until } from '../../testing/mail-queue';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { importBookings } from './import-bookings';
import { CATALOGUE, bookingRow, csvOf } from '../../testing/booking-files';

let postgres: Postgres;
let server: TestServer;
beforeAll(async () => {
  postgres = await startPostgres();
  server = await startTestServer({ DATABASE_URL: await postgres.createDatabase() });
  await importCatalogue(server.context, CATALOGUE, { actor: 'Tess' });
});
afterAll(async () => {
  await server.stop();
  await postgres.remove();
});

const load = (rows, options = {}) =>
  importBookings(server.context, csvOf(rows), { actor: 'Tess', noMail: true, ...options });

async function imported() {
  const row = bookingRow();
  await load([row]);
  const office = officeOf(server, row);
  return { row, office, places: (await office.show()).passengers };
}

/** Imports the rows and a new one. `meanwhile` runs once it has planned, while it writes the new one. */
async function importDuring(rows, meanwhile, options = {}, added = bookingRow()) {
  const { db } = server.context;
  let importing;
  await db.transaction(async (tx) => {
    await tx.execute(
      sql`insert into users (email, first_name, last_name) values (${added.email}, 'A', 'B')`,
    );
    importing = load([...rows, added], options).catch((refusal) => refusal);
    await until(
      async () => (await db.execute(sql`select from pg_locks where not granted`)).rows.length > 0,
    );
    await meanwhile();
  });
  return importing;
}

const found = async (query) =>
  (await server.call(`GET /v2/office/bookings?q=${query}`, { token: server.adminToken })).text;

test('details are saved during an import of their booking, and both changes hold', async () => {
  const { row, office, places } = await imported();
  const report = await importDuring([{ ...row, passengers: 2, total_cost: 1600 }], async () => {
    // The place that the import had planned to drop.
    expect((await office.correct(places[2].id, { firstName: 'Hemi' })).status).toBe(200);
  });

  expect(report).toMatchObject({ created: 1, updated: 1 });
  expect(await office.show()).toMatchObject({
    total: 1600,
    passengers: [{ id: places[0].id }, { details: { firstName: 'Hemi' } }],
  });
});

test('the last empty place is filled during an import that drops it, and nothing is written', async () => {
  const { row, office, places } = await imported();
  const added = bookingRow();
  await office.correct(places[1].id, { firstName: 'Ana' });
  const fill = () => office.correct(places[2].id, { firstName: 'Hemi' });
  const refusal = await importDuring([{ ...row, passengers: 2 }], fill, {}, added);

  expect(refusal.message).toContain('3 of the 3 places are occupied');
  expect(await load([added], { dryRun: true })).toMatchObject({ created: 1 });
});

test("the office's change during an import is reported as a conflict", async () => {
  const { row, office } = await imported();
  const report = await importDuring([{ ...row, total_cost: 2600 }], () =>
    office.change({ total: 2000 }),
  );

  expect(report).toMatchObject({ created: 1, conflicts: [{ office: '€2,000.00' }] });
  expect((await office.log()).filter((line) => line.includes('by import'))).toEqual([
    expect.stringContaining('€2,000.00 → €2,600.00'),
  ]);
});

test("the office's change during a previewed import stops it", async () => {
  const { row, office } = await imported();
  const [rows, added] = [[{ ...row, total_cost: 2600 }], bookingRow()];
  const { plan } = await load([...rows, added], { dryRun: true });
  const refusal = await importDuring(rows, () => office.change({ total: 2000 }), { plan }, added);

  expect(refusal.code).toBe('PLAN_OUTDATED');
  expect((await office.show()).total).toBe(2000);
});

test('a preview waits for no import and for no booking', async () => {
  const { row } = await imported();
  await importDuring([], () =>
    server.context.db.transaction(async (tx) => {
      await tx.execute(sql`select from bookings for update`);
      const preview = await load([{ ...row, total_cost: 1 }], { dryRun: true });
      expect(preview.updated).toBe(1);
    }),
  );
});

test('the search has caught up when an import answers, or catches up after a crash', async () => {
  const { row } = await imported();
  await load([{ ...row, last_name: 'Whakaahu' }]);
  expect(await found('Whakaahu')).toContain(row.reference);

  const { db } = server.context;
  await db.transaction(async (tx) => {
    await tx.execute(
      sql`update bookings set last_name = 'Ngata' where reference = ${row.reference}`,
    );
    await putOffSearch(tx);
  });
  expect(await found('Ngata')).not.toContain(row.reference);
  await clearSearchArrears(db);
  expect(await found('Ngata')).toContain(row.reference);
});

test('imports that run at once duplicate nothing', async () => {
  const { db } = server.context;
  const tables = [bookings, departures, passengers, ledgerEntries, sql`pgboss.job`];
  const counts = () => Promise.all(tables.map((table) => db.$count(table)));
  const atOnce = (rows) => Promise.all([1, 2, 3].map(() => load(rows, { noMail: false })));
  const rows = Array.from({ length: 30 }, () => bookingRow({ paid: 100, boat: 'At once' }));
  const before = await counts();

  const first = await atOnce(rows);
  const second = await atOnce(rows.map((row) => ({ ...row, passengers: 5, last_name: 'Rata' })));

  expect(first.map(({ created }) => created).sort()).toEqual([0, 0, 30]);
  expect(second.map(({ updated }) => updated).sort()).toEqual([0, 0, 30]);
  expect((await counts()).map((count, at) => count - before[at])).toEqual([30, 1, 150, 30, 30]);
});
