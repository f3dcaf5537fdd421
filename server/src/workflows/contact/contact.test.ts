import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { addBooking, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { contactMessages } from '../../records/messages/tables';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

async function setSail() {
  const lead = await addUser(server);
  const office = `office-${lead.email}`;
  const places = [{ firstName: 'Łucja', lastName: '"Đurić", <x@example.com>' }];
  const { id, reference } = await addBooking(server, { lead, places, brand: { email: office } });
  const own = await tokenOf(server, lead);
  return {
    lead,
    office,
    reference,
    write: (message, token = own) =>
      server.call('POST /v2/gv/contact', { token, body: { bookingId: id, message } }),
    stored: () =>
      server.context.db.select().from(contactMessages).where(eq(contactMessages.bookingId, id)),
  };
}

test('a message is stored, and reaches the brand as text with the guest to reply to', async () => {
  const { lead, office, reference, write, stored } = await setSail();
  expect((await write(' <b>Two</b> {{reference}}\r\nlines\0 ')).body).toEqual({ result: 1 });

  expect(await stored()).toMatchObject([{ message: '<b>Two</b> {{reference}}\nlines' }]);
  const mail = await server.relay.nextTo(office);
  expect(mail.subject).toContain(reference);
  expect(mail.replyTo.value.map(({ address }) => address)).toEqual([lead.email]);
  expect(mail.text).toContain('<b>Two</b> {{reference}}\nlines');
  expect(mail.html).toContain('&lt;b&gt;Two');
});

test('a blank or overlong message is refused, with the reason', async () => {
  const { write, stored } = await setSail();
  expect((await write(' \n ')).body.messages[0].text).toBe('Please write your message');
  expect((await write('x'.repeat(501))).body.messages[0].text).toContain('500');
  expect(await stored()).toEqual([]);
});

test("a stranger and an admin's view cannot write in the guest's name", async () => {
  const { write, reference } = await setSail();
  expect((await write('Hello', await tokenOf(server, await addUser(server)))).status).toBe(404);
  expect((await write('Hello', await viewAsToken(server, reference))).status).toBe(403);
});

test('the eleventh message in an hour is refused', async () => {
  const { write, stored } = await setSail();
  for (let count = 0; count < 10; count++) await write('x'.repeat(500));
  expect((await write('Hello')).status).toBe(429);
  expect(await stored()).toHaveLength(10);
});
