import { startStripeSimulator } from '@gangway/demo/stripe';
import { openContext, readSettings } from '@gangway/server';
import { startPostgres, startTestServer, type Postgres } from '@gangway/server/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { differences } from './differences';
import { ROOT, released } from './released';
import { PASSWORD, SITE, embeddedVersionIn, hashMigrations, type Stored } from './stored';
import { drainMail, readAnswers, signIn } from './witness';

const stored: Stored = JSON.parse(released('stored.json'));
const { held } = stored;

let postgres: Postgres;
beforeAll(async () => void (postgres = await startPostgres()));
afterAll(() => postgres.remove());

async function query(databaseUrl: string, text: string) {
  const client = new pg.Client(databaseUrl);
  await client.connect();
  return (await client.query(text).finally(() => client.end())).rows;
}

/** The server's clock stands still, but the queue keeps the database's, so its times move up to now. */
async function restore() {
  const databaseUrl = await postgres.createDatabase();
  await query(databaseUrl, released('database.sql'));
  const moved = ['created_on', 'start_after', 'keep_until', 'completed_on'].map(
    (column) => `${column} = ${column} + (now() - '${stored.dumpedAt}')`,
  );
  await query(databaseUrl, `update pgboss.job set ${moved.join()}`);
  return databaseUrl;
}

/** `booking_search` is worked out from the others, so it is judged by what a search finds. */
async function readTables(databaseUrl: string) {
  const tables = await query(
    databaseUrl,
    `select tablename from pg_tables where schemaname = 'public' and tablename <> 'booking_search'`,
  );
  const selects = tables.map(
    ({ tablename }) => `(select jsonb_agg(t) from "${tablename}" t) as "${tablename}"`,
  );
  const [rows] = await query(databaseUrl, `select ${selects.join()}`);
  return rows as Record<string, object[] | null>;
}

/** Each row that migrating, and then `damage`, loses or alters. */
async function rowsLost(damage = '') {
  const DATABASE_URL = await restore();
  const before = await readTables(DATABASE_URL);
  const env = {
    ...SITE,
    DATABASE_URL,
    GANGWAY_SECRET: 's'.repeat(32),
    SMTP_URL: 'smtp://127.0.0.1',
  };
  await (await openContext(readSettings(env), { purpose: 'production' })).close();
  await query(DATABASE_URL, damage);
  const after = await readTables(DATABASE_URL);
  const isKept = (row: object, now: object) =>
    Object.keys(row).every((column) => column in now) && differences(row, now).length === 0;
  return Object.entries(before).flatMap(([table, rows]) =>
    (rows ?? [])
      .filter((row) => !after[table]?.some((now) => isKept(row, now)))
      .map((row) => `${table} ${JSON.stringify(row)}`),
  );
}

/** Today's server on the release's database, beside a Stripe that remembers the release's charges. */
async function upgrade(damage = '') {
  const DATABASE_URL = await restore();
  await query(DATABASE_URL, damage);
  const dataDir = await mkdtemp(join(tmpdir(), 'gangway-stripe-'));
  await (await startStripeSimulator({ dataDir })).close();
  const file = join(dataDir, 'stripe-simulator.json');
  const account = {
    ...JSON.parse(await readFile(file, 'utf8')),
    ...JSON.parse(released('stripe.json')),
  };
  await writeFile(file, JSON.stringify(account));
  const stripe = await startStripeSimulator({ dataDir });
  const server = await startTestServer({ ...SITE, ...stripe.env, DATABASE_URL });
  return {
    server,
    stripe,
    mail: () => drainMail(server, Object.values(stored.mail)),
    answers: () => readAnswers(server, held.apiToken, Object.keys(stored.answers)),
    stop: async () => {
      await server.stop();
      await stripe.close();
      await rm(dataDir, { recursive: true });
    },
  };
}

test('the released migrations are the same, byte for byte', () => {
  expect(hashMigrations(ROOT)).toMatchObject(stored.migrations);
});

test("the embedded PostgreSQL is of the release's major version, and so can open its folder", () => {
  expect(embeddedVersionIn(process.env.GANGWAY_TEST_BLANK_DATA!)).toBe(stored.embeddedVersion);
});

test('migrating keeps every row and every value', async () => {
  expect(await rowsLost()).toEqual([]);
});

test('a migration that drops a column, alters a value or deletes a row would be seen', async () => {
  const lost = await rowsLost(`
    alter table contact_messages drop column message;
    update passengers set passport_number = '12345678' where passport_number = '012345678';
    delete from release_history`);
  const tables = new Set(lost.map((line) => line.split(' ')[0]));
  expect(tables).toEqual(new Set(['contact_messages', 'passengers', 'release_history']));
});

describe('after an upgrade', () => {
  let upgraded: Awaited<ReturnType<typeof upgrade>>;
  beforeAll(async () => void (upgraded = await upgrade()));
  afterAll(() => upgraded.stop());

  test('the mail that was queued reaches the same people', async () => {
    expect(differences(stored.mail, await upgraded.mail())).toEqual([]);
  });

  test('guests and the office read what they read before, and who was Complete still is', async () => {
    expect(differences(stored.answers, await upgraded.answers())).toEqual([]);
  });

  test('a guest is still signed in, and a mailed invitation still opens', async () => {
    const { refreshToken, invitationLink } = held;
    const link = new URL(invitationLink).searchParams;
    const [userId, resetCode] = [Number(link.get('userId')), link.get('resetCode')];
    for (const [request, body] of [
      ['POST /refresh-jwt-token', { refreshToken }],
      ['POST /reset-password', { userId, resetCode, newPassword: PASSWORD }],
    ] as const) {
      expect(await upgraded.server.call(request, { body })).toMatchObject({ status: 200 });
    }
  });

  test('a card payment that was waiting for 3D Secure is finished, and counted once', async () => {
    const { server, stripe } = upgraded;
    const { token } = await signIn(server, 'crew@example.com');
    const paid = async () =>
      (await server.call('GET /v2/gv/booking', { token })).body.data[0].total_payment_calculed;
    const before = await paid();
    stripe.authenticate(held.cardPayment.paymentIntentId);
    const confirm = () =>
      server.call('POST /v2/gv/payment-intent-confirm', { token, body: held.cardPayment });
    expect((await confirm()).body.data.success).toBe(true);
    await confirm();
    expect((await paid()) - before).toBe(200);
  });
});

test('a queued mail that is dropped, or a passenger who is no longer Complete, would be seen', async () => {
  const upgraded = await upgrade(`
    update pgboss.job set data = data || '{"bookingId": 999}' where data->>'kind' = 'bank-details';
    update passengers set birth_city = null where passport_number = 'CH1'`);
  try {
    expect(differences(stored.mail, await upgraded.mail())).toEqual([
      expect.stringContaining('was "lead@example.com"'),
    ]);
    expect(differences(stored.answers, await upgraded.answers())).toContainEqual(
      expect.stringMatching(/booking_passengers\.3\.missing/),
    );
  } finally {
    await upgraded.stop();
  }
});
