import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import pg from 'pg';
import { findPostgres } from '../../../../scripts/system-programs.js';
import { openContext } from '../../entries/server/open-context';
import { passwordLinks } from '../../records/accounts/tables';
import { PASSWORD, addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { startPostgres, type Postgres } from '../../testing/postgres';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { isDatabaseUnavailable } from './errors';

let postgres: Postgres;
let one: TestServer;
let two: TestServer;
beforeAll(async () => {
  postgres = await startPostgres();
  const env = { DATABASE_URL: await postgres.createDatabase() };
  [one, two] = await Promise.all([startTestServer(env), startTestServer(env)]);
});
afterAll(async () => {
  await Promise.all([one?.stop(), two?.stop()]);
  await postgres.remove();
});

const signIn = (server, email, password = PASSWORD) =>
  server.call('POST /v2/gv/login', { body: { email, password } });
const statusWith = async (server, token) =>
  (await server.call('GET /v2/gv/booking', { token })).status;
const open = (databaseUrl, purpose) =>
  openContext({ ...one.context.settings, databaseUrl }, { purpose, log: one.context.log });

const mailTo = ({ email }) => Promise.race([one, two].map(({ relay }) => relay.nextTo(email)));

test('two servers that started at once on an empty database share their sessions', async () => {
  const { body } = await signIn(one, (await addUser(two)).email);
  expect(await statusWith(two, body.token)).toBe(200);

  await two.call('POST /v2/gv/logout', { body });
  expect(await statusWith(one, body.token)).toBe(401);
});

test('failed sign-ins count together, whichever server they reach', async () => {
  const { email } = await addUser(one);
  const guesses = Array.from({ length: 16 }, (_, i) => signIn(i % 2 ? one : two, email, 'guess'));
  const statuses = (await Promise.all(guesses)).map(({ status }) => status);
  expect(statuses.sort()).toEqual([...Array(10).fill(400), ...Array(6).fill(429)]);
});

test('with two servers sending, each guest is mailed once', async () => {
  const { db, mail } = one.context;
  const guests = await Promise.all(Array.from({ length: 25 }, () => addUser(one)));
  await mail.add(
    db,
    guests.map(({ id }) => ({ kind: 'password-reset', userId: id })),
  );
  for (const guest of guests) await mailTo(guest);

  // Writing a reset mail makes a link, so a second copy would have left a second one.
  const linkOwners = (await db.select().from(passwordLinks)).map(({ userId }) => userId);
  expect(linkOwners.sort()).toEqual(guests.map(({ id }) => id).sort());
});

test('of two places given the same email at once, one is refused', async () => {
  const lead = await addUser(one);
  const { id, placeIds } = await addBooking(one, { lead, places: [{}, {}] });
  const request = { token: await tokenOf(one, lead), body: { email: 'same@example.com' } };
  const answers = await Promise.all(
    [one, two].map((server, i) =>
      server.call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[i]}`, request),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
});

test('a guest gets 503 while PostgreSQL restarts, then carries on and gets mail', async () => {
  const user = await addUser(one);
  const { body } = await signIn(one, user.email);
  await postgres.whileStopped(async () => {
    expect(await statusWith(one, body.token)).toBe(503);
    expect((await one.call('POST /refresh-jwt-token', { body })).status).toBe(503);
    expect((await two.call('GET /healthz')).status).toBe(503);
  });

  expect(await statusWith(one, body.token)).toBe(200);
  await two.call('POST /v2/forgotten-password', { body: { email: user.email } });
  expect((await mailTo(user)).subject).toBe('Reset your password');
});

/** Synchronous, so that the pool has had no chance to notice when this returns. */
function endConnections(url) {
  const query = `select pg_terminate_backend(pid, 30000) from pg_stat_activity
    where datname = current_database() and pid <> pg_backend_pid()`;
  execFileSync(findPostgres('psql'), [url, '-c', query]);
}

test('a transaction that loses its connection, as it begins or later, says so and frees it', async () => {
  const url = await postgres.createDatabase();
  const { db, close } = await open(url, 'production');
  const failure = (work) => db.transaction(work).then(() => null, isDatabaseUnavailable);
  const query = (tx) => tx.execute('select 1');

  await query(db);
  endConnections(url);
  expect(await failure(query)).toBe(true);
  expect(await failure((tx) => (endConnections(url), query(tx)))).toBe(true);
  expect(await failure(query)).toBeNull();

  const { totalCount, idleCount } = db.$client;
  expect(idleCount).toBe(totalCount);
  await close();
});

test('a demo database is never served to real guests', async () => {
  const url = await postgres.createDatabase();
  await (await open(url, 'demo')).close();
  await expect(open(url, 'production')).rejects.toThrow('holds demo accounts');
});

test("the demo keeps out of an operator's database, and out of another program's", async () => {
  const url = await postgres.createDatabase();
  const client = new pg.Client(url);
  await client.connect();
  await client.query('create table invoices (id int)');
  await client.end();

  for (const taken of [one.context.settings.databaseUrl, url]) {
    await expect(open(taken, 'demo')).rejects.toThrow('only on an empty or demo database');
  }
});
