import { afterAll, beforeAll, expect, test } from '@jest/globals';
import PgBoss from 'pg-boss';
import { addUser } from '../../testing/fixtures';
import { allMailTo, until } from '../../testing/mail-queue';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { warnOfBacklog } from './backlog';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const backlog = async () =>
  (await server.call('GET /v2/office/mail-backlog', { token: server.adminToken })).body.data;

async function alerts() {
  const logged = server.logs.length;
  await warnOfBacklog(server.context);
  return server.logs.slice(logged).filter((line) => line.includes('"level":50'));
}

/** The queue keeps the database's time. Its upkeep, which runs on a timer, is run here at once. */
async function passHours(hours) {
  const { db } = server.context;
  const age = (column) => `${column} = ${column} - interval '${hours} hours'`;
  await db.execute(`update pgboss.job set ${age('created_on')}, ${age('keep_until')}`);
  const executeSql = async (text) => (await db.$client.exec(text)).at(-1);
  await new PgBoss({ db: { executeSql } }).maintain();
}

test('ops see a mail that is late, with its cause, and that it is given up after 30 days', async () => {
  const { db, mail } = server.context;
  const [guest, gone] = [await addUser(server), await addUser(server)];
  await mail.add(db, [{ kind: 'password-reset', userId: guest.id }]);
  await allMailTo(server, guest);
  server.relay.unknown.add(gone.email);
  await db.transaction(async (tx) => {
    await mail.add(tx, [{ kind: 'password-reset', userId: gone.id }]);
    // So that its next try is a day away.
    await tx.execute("update pgboss.job set retry_count = 40 where state = 'created'");
  });
  await until(
    async () => (await db.execute("select from pgboss.job where state = 'retry'")).rows[0],
  );
  expect(await backlog()).toEqual({ waiting: 1, late: 0, givenUp: 0, letters: [] });
  expect(await alerts()).toEqual([]);

  const letter = { kind: 'password-reset', to: gone.email, cause: '550 No such mailbox' };
  await passHours(30 * 24 - 1);
  expect(await backlog()).toMatchObject({ late: 1, letters: [{ ...letter, isGivenUp: false }] });
  expect(await alerts()).toEqual([expect.stringContaining('"late":1')]);

  await passHours(2);
  expect(await backlog()).toMatchObject({ waiting: 0, letters: [{ ...letter, isGivenUp: true }] });
  expect(await alerts()).toEqual([expect.stringContaining('"givenUp":1')]);
});
