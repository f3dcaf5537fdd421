import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { queuedReminders } from '../../records/mail/tables';
import { addBooking, addUser } from '../../testing/fixtures';
import { queueEmptied } from '../../testing/mail-queue';
import { startPostgres, type Postgres } from '../../testing/postgres';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { queueReminders } from './queue-reminders';

let postgres: Postgres;
let env;
let servers: TestServer[] = [];
beforeAll(async () => {
  postgres = await startPostgres();
  env = { DATABASE_URL: await postgres.createDatabase() };
  servers = await Promise.all([startTestServer(env), startTestServer(env)]);
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await postgres.remove();
});

const booking = { createdAt: new Date('2028-01-01'), depositDue: '2028-01-12' };
const mailTo = ({ email }) => servers.flatMap(({ relay }) => relay.takeAll(email));

test('servers that sweep at the same moment queue each reminder once', async () => {
  const [one] = servers;
  const lead = await addUser(one);
  const references = [];
  for (let i = 0; i < 20; i++)
    references.push((await addBooking(one, { lead, booking })).reference);

  await Promise.all([...servers, ...servers].map(({ context }) => queueReminders(context)));
  await queueEmptied(one);

  const mailed = mailTo(lead).map(({ subject }) => /B\d+-1/.exec(subject)[0]);
  expect(mailed.sort()).toEqual(references.sort());
});

test('a reminder that could not be queued is not taken for sent, and goes when a server starts', async () => {
  const [one] = servers;
  const { db } = one.context;
  const lead = await addUser(one);
  await addBooking(one, { lead, booking });
  const before = await db.$count(queuedReminders);

  await db.execute('alter table pgboss.job rename to away');
  await expect(queueReminders(one.context)).rejects.toThrow();
  await db.execute('alter table pgboss.away rename to job');
  expect(await db.$count(queuedReminders)).toBe(before);

  servers.push(await startTestServer(env));
  const mail = await Promise.race(servers.map(({ relay }) => relay.nextTo(lead.email)));
  expect(mail.subject).toContain('Your deposit');
});
