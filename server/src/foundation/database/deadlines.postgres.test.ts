import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq, sql } from 'drizzle-orm';
import pg from 'pg';
import { passengers } from '../../records/passengers/tables';
import { layCable, type Cable } from '../../testing/cable';
import { addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { until } from '../../testing/mail-queue';
import { startPostgres, type Postgres } from '../../testing/postgres';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { isDatabaseBusy, isDatabaseUnavailable } from './errors';

let postgres: Postgres;
let cable: Cable;
let server: TestServer;
/** Someone else at the database, with no deadlines. */
let outsider: pg.Client;
beforeAll(async () => {
  postgres = await startPostgres();
  const url = await postgres.createDatabase();
  cable = await layCable(url);
  server = await startTestServer({ DATABASE_URL: cable.url });
  outsider = new pg.Client(url);
  await outsider.connect();
});
afterAll(async () => {
  await outsider?.end();
  await server?.stop();
  cable?.close();
  await postgres.remove();
});

const statusOf = async (...call) => (await server.call(...call)).status;
const rowsOf = async (query) => (await outsider.query(query)).rows;
const waiters = async () => (await rowsOf('select from pg_locks where not granted')).length;

async function addGuest() {
  const lead = await addUser(server);
  const { id, reference, placeIds } = await addBooking(server, { lead, places: [{}] });
  const token = await tokenOf(server, lead);
  const isTheirs = eq(passengers.id, placeIds[0]);
  return {
    id,
    open: () => statusOf(`GET /v2/gv/summary?reference=${reference}`, { token }),
    save: (signal) =>
      statusOf(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[0]}`, {
        token,
        body: { last_name: 'Saved' },
        signal,
      }),
    name: async () =>
      (await server.context.db.query.passengers.findFirst({ where: isTheirs })).lastName,
  };
}

async function whileLocked(guests, work) {
  const ids = guests.map(({ id }) => id);
  await outsider.query(`begin; select from bookings where id in (${ids}) for update`);
  return work().finally(() => outsider.query('rollback'));
}

test('no function turns a kind of plan off and leaves JIT on', async () => {
  const functions = await rowsOf(`select proname, 'jit=off' = any (proconfig) as is_off
    from pg_proc where proconfig::text like '%enable_%=off%'`);
  expect(functions).toContainEqual({ proname: 'on_search_backlog', is_off: true });
  expect(functions.filter(({ is_off }) => !is_off)).toEqual([]);
});

test.each([
  ['one booking', 1],
  ['a booking each', 25],
])('25 saves that wait for %s hold nobody else up, and then get 503', async (_what, count) => {
  const bystander = await addGuest();
  const guests = await Promise.all(Array.from({ length: count }, addGuest));

  await whileLocked(guests, async () => {
    const answers = [];
    const saves = Array.from({ length: 25 }, async (_, i) =>
      answers.push(await guests[i % count].save()),
    );
    await until(async () => (await waiters()) >= 4);
    expect([await bystander.open(), await bystander.save(), answers]).toEqual([200, 200, []]);

    await Promise.all(saves);
    expect(answers).toEqual(Array(25).fill(503));
    expect(await waiters()).toBe(0);
  });
  expect(await guests[0].name()).not.toBe('Saved');
  expect([await guests[0].save(), await guests[0].name()]).toEqual([200, 'Saved']);
});

test('saves that their sender has abandoned do not keep their connections', async () => {
  const guest = await addGuest();
  await whileLocked([guest], async () => {
    const leaving = new AbortController();
    const saves = Array.from({ length: 25 }, () => guest.save(leaving.signal));
    await until(async () => (await waiters()) >= 4);
    leaving.abort();
    await Promise.allSettled(saves);

    const { $client: pool } = server.context.db;
    await until(() => pool.idleCount === pool.totalCount);
    expect(await guest.open()).toBe(200);
  });
});

test('saves that meet a lock which is soon let go all succeed, however many they are', async () => {
  const guests = await Promise.all(Array.from({ length: 15 }, addGuest));
  const saves = await whileLocked(guests, async () => {
    const sent = guests.map((guest) => guest.save());
    // A fifth is one of those that wait for a moment, give up and try again.
    while ((await waiters()) <= 4);
    return sent;
  });
  expect(await Promise.all(saves)).toEqual(Array(15).fill(200));
  expect(await Promise.all(guests.map((guest) => guest.name()))).toEqual(Array(15).fill('Saved'));
});

test('a slow statement is stopped, unless it is part of long work', async () => {
  const { db, longTransaction } = server.context;
  const slow = sql`select pg_sleep(10.5)`;
  const outcomes = [db.execute(slow), longTransaction((tx) => tx.execute(slow))].map((work) =>
    work.then(() => 'done', isDatabaseBusy),
  );
  expect(await Promise.all(outcomes)).toEqual([true, 'done']);
});

test('when PostgreSQL stops answering, calls get 503 and nothing half done is kept', async () => {
  const guest = await addGuest();
  const halfDone = server.context.db.transaction(async (tx) => {
    await tx.update(passengers).set({ lastName: 'Half' }).where(eq(passengers.bookingId, guest.id));
    cable.silence();
    const calls = Promise.all([statusOf('GET /healthz'), guest.open(), guest.save()]);
    await tx
      .execute(sql`select 1`)
      .finally(async () => expect(await calls).toEqual([503, 503, 503]));
  });
  const failure = await halfDone.catch((error) => error).finally(cable.restore);

  expect(isDatabaseUnavailable(failure)).toBe(true);
  expect([await statusOf('GET /healthz'), await guest.open()]).toEqual([200, 200]);
  expect(await guest.name()).not.toBe('Half');
  expect(await guest.save()).toBe(200);
});

test('a read-only database fails the health check, and guests can read but are told to save later', async () => {
  const guest = await addGuest();
  const setReadOnly = async (value) => {
    await outsider.query(`alter system set default_transaction_read_only = ${value}`);
    await outsider.query('select pg_reload_conf()');
  };
  expect([await statusOf('GET /healthz'), await guest.open()]).toEqual([200, 200]);

  await setReadOnly('on');
  await until(async () => (await statusOf('GET /healthz')) === 503);
  expect([await guest.open(), await guest.save()]).toEqual([200, 503]);

  await setReadOnly('off');
  await until(async () => (await statusOf('GET /healthz')) === 200);
  expect(await guest.save()).toBe(200);
});

test('a save that finds the disk full is told to try again', async () => {
  const guest = await addGuest();
  await outsider.query(`
    create function no_space() returns trigger language plpgsql as $$ begin raise disk_full; end $$;
    create trigger no_space before update on passengers execute function no_space()`);
  const status = await guest.save();
  await outsider.query('drop function no_space cascade');
  expect(status).toBe(503);
});
