import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import pg from 'pg';
import { postFile, startPostgres, startTestServer, STATEMENT_WRITERS } from '../../testing';
import { CATALOGUE, bookingRow, csvOf } from '../../testing/booking-files';
import { until } from '../../testing/mail-queue';
import { importCatalogue } from '../catalogue/import-catalogue';
import { importBookings } from '../imports/import-bookings';

const ROWS = 3000;

let postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

/** The most rows that were read from one table without an index. A connection tells when it ends. */
async function mostRowsScanned(url) {
  const client = new pg.Client(url);
  await client.connect();
  const connections = 'select from pg_stat_activity where datname = current_database()';
  await until(async () => (await client.query(connections)).rowCount === 1);
  const { rows } = await client.query('select max(seq_tup_read) from pg_stat_user_tables');
  await client.end();
  return Number(rows[0].max);
}

test('a long file does not scan a table that was small once for each of its rows', async () => {
  const url = await postgres.createDatabase();
  const server = await startTestServer({ DATABASE_URL: url });
  const { context } = server;
  const load = (rows) => importBookings(context, csvOf(rows), { actor: 'Tess', noMail: true });
  await importCatalogue(context, CATALOGUE, { actor: 'Tess' });
  await load([bookingRow()]);
  await context.db.execute(sql`analyze`);

  const rows = Array.from({ length: ROWS }, () => bookingRow());
  await load(rows);
  const credits = rows.map(({ reference }) => ({ amount: 5, sender: 'Ann Lee', text: reference }));
  const statement = STATEMENT_WRITERS['CAMT.053'](credits);
  const { body } = await postFile(server, '/v2/office/statements', statement);
  await server.stop();

  expect(body.data.credits.filter(({ status }) => status === 'recorded')).toHaveLength(ROWS);
  expect(await mostRowsScanned(url)).toBeLessThan(ROWS ** 2 / 4);
});
