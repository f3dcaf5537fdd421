import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { addBooking, addUser } from '../../testing/fixtures';
import { allMailTo, duringOutage, until } from '../../testing/mail-queue';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const askForReset = ({ email }) => server.call('POST /v2/forgotten-password', { body: { email } });
const query = async (text) => (await server.context.db.execute(text)).rows;
const jobOf = async ({ id }) =>
  (
    await query(`select state, started_on, start_after <= now() + interval '5 minutes' as is_soon
      from pgboss.job where data->>'userId' = '${id}'`)
  )[0];

test("a guest's request succeeds while the mail server is down, and the mail follows", async () => {
  const guest = await addUser(server);
  await duringOutage(server, async () => {
    expect((await askForReset(guest)).status).toBe(200);
    const logged = server.logs.length;
    await until(() => server.logs.slice(logged).some((line) => line.includes('mail is waiting')));
    expect(await jobOf(guest)).toMatchObject({ state: 'created', started_on: null });
  });
  expect(await allMailTo(server, guest)).toHaveLength(1);
});

test('a mail for someone who is no longer on the booking is dropped', async () => {
  const { db, mail } = server.context;
  const { id } = await addBooking(server, { lead: await addUser(server) });
  const stranger = await addUser(server);
  await mail.add(db, [{ kind: 'booking-confirmation', userId: stranger.id, bookingId: id }]);
  expect(await allMailTo(server, stranger)).toEqual([]);
});

test('a queue that cannot be read is logged, and mail goes on afterwards', async () => {
  await query('alter table pgboss.job rename to away');
  await until(() => server.logs.some((line) => line.includes('mail queue unavailable')));
  await query('alter table pgboss.away rename to job');

  const guest = await addUser(server);
  await askForReset(guest);
  expect(await allMailTo(server, guest)).toHaveLength(1);
});

test('after many tries, a deferred mail waits minutes and a rejected one longer', async () => {
  const { db, mail } = server.context;
  const [deferred, rejected] = [await addUser(server), await addUser(server)];
  server.relay.unknown.add(rejected.email);
  server.relay.isRefusing = true;
  await db.transaction(async (tx) => {
    await mail.add(
      tx,
      [deferred, rejected].map(({ id }) => ({ kind: 'password-reset', userId: id })),
    );
    await tx.execute("update pgboss.job set retry_count = 40 where state = 'created'");
  });
  await until(
    async () => (await jobOf(deferred)).state === 'retry' && (await jobOf(deferred)).is_soon,
  );
  await until(async () => (await jobOf(rejected)).state === 'retry');
  server.relay.isRefusing = false;

  expect((await jobOf(rejected)).is_soon).toBe(false);
});

test('mails that cannot be written or delivered hold up no other', async () => {
  const { db, mail } = server.context;
  const [gone, guest] = [await addUser(server), await addUser(server)];
  server.relay.unknown.add(gone.email);
  await mail.add(db, [
    ...Array(12).fill({ kind: 'password-reset', userId: 999_999 }),
    { kind: 'password-reset', userId: gone.id },
  ]);
  await askForReset(guest);
  expect((await server.relay.nextTo(guest.email)).subject).toBe('Reset your password');
});
