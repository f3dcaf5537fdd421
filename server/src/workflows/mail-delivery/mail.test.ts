import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { users } from '../../records/accounts/tables';
import { addBooking, addUser } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

async function confirmationOf(fixture, lead?) {
  const { db, mail } = server.context;
  lead ??= await addUser(server);
  const { id } = await addBooking(server, { lead, ...fixture });
  await mail.add(db, [{ kind: 'booking-confirmation', userId: lead.id, bookingId: id }]);
  return server.relay.nextTo(lead.email);
}

test('a mail is owed only if the work that caused it is committed', async () => {
  const { db, mail } = server.context;
  const [undone, done] = [await addUser(server), await addUser(server)];
  const failing = db.transaction(async (tx) => {
    await mail.add(tx, [{ kind: 'password-reset', userId: undone.id }]);
    throw new Error('Changed my mind');
  });
  await expect(failing).rejects.toThrow('Changed my mind');
  await db.transaction((tx) => mail.add(tx, [{ kind: 'password-reset', userId: done.id }]));

  expect((await server.relay.nextTo(done.email)).subject).toBe('Reset your password');
  const { rows } = await db.execute('select data from pgboss.job');
  const owedTo = rows.map(({ data }) => data.userId);
  expect(owedTo).toContain(done.id);
  expect(owedTo).not.toContain(undone.id);
});

test('a guest gets a mail that the relay first refused, under the same Message-ID', async () => {
  const { relay } = server;
  relay.isRefusing = true;
  const refusal = relay.nextRefusal();
  const arriving = confirmationOf({});
  await refusal;
  relay.isRefusing = false;

  expect(relay.refused[0].messageId).toMatch(/^<[\da-f-]{36}@127\.0\.0\.1>$/);
  expect((await arriving).messageId).toBe(relay.refused[0].messageId);
});

test('names reach a guest intact, and markup in them stays text', async () => {
  const { html, text, subject, from } = await confirmationOf({
    booking: { firstName: '<b>Ann</b>', lastName: "Łucja Đurić Nguyễn O'Brien-Smith" },
    brand: { name: 'Żagle & <i>Co</i>' },
  });

  expect(text).toContain("<b>Ann</b> Łucja Đurić Nguyễn O'Brien-Smith");
  expect(html).toContain('&lt;b&gt;Ann&lt;/b&gt; Łucja Đurić Nguyễn O&#39;Brien-Smith');
  expect(html).not.toMatch(/<[bi]>/);
  expect(subject).toContain('Żagle & <i>Co</i>');
  expect(from.value).toEqual([{ name: 'Żagle & <i>Co</i>', address: 'hello@blue-water.example' }]);
});

test('a trip that sails at 08:00 on 10 January in Auckland reads so in the mail', async () => {
  const { html, text } = await confirmationOf({
    brand: { timeZone: 'Pacific/Auckland' },
    route: { startTime: '08:00' },
    startDate: '2029-01-10',
  });
  for (const part of [html, text]) expect(part).toContain('Wednesday 10 January 2029, 08:00');
});

test('a guest on hold is mailed no date', async () => {
  const { text } = await confirmationOf({ booking: { isOnHold: true } });
  expect(text).toContain('Departs: To be confirmed');
});

test('a new lead is mailed a link that sets their password, and a returning one is not', async () => {
  const newcomer = { email: 'new@example.com' };
  const [lead] = await server.context.db.insert(users).values(newcomer).returning();
  const link = new URL(/http\S+/.exec((await confirmationOf({}, lead)).text)[0]);
  const body = { ...Object.fromEntries(link.searchParams), newPassword: 'first light' };

  expect(link.pathname).toBe('/auth/set-password');
  expect((await server.call('POST /reset-password', { body })).status).toBe(200);
  const { text } = await confirmationOf({ booking: { reference: 'BW-2' } }, lead);
  expect(text.match(/http\S+/g)).toEqual([`${server.url}/booking/BW-2/summary`]);
});
