import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createTransport } from 'nodemailer';
import { addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { allMailTo, until } from '../../testing/mail-queue';
import { WRONG_PASSWORD, startMailRelay } from '../../testing/mail-relay';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { relayOptions } from './relay';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const withPassword = (url, password) => url.replace('//', `//ann:${password}@`);

test('a burst of mail takes three connections', async () => {
  const { db, mail } = server.context;
  const guest = await addUser(server);
  await mail.add(db, Array(20).fill({ kind: 'password-changed', userId: guest.id }));

  expect(await allMailTo(server, guest)).toHaveLength(20);
  expect(server.relay.mostConnections).toBeLessThanOrEqual(3);
});

test.each([
  ['smtp://ann:secret@mail.example:587', 'ETLS', []],
  ['smtp://ann:secret@127.0.0.1.example', 'ETLS', []],
  ['smtp://ann:secret@localhost', true, ['secret']],
  ['smtp://ann:secret@127.0.0.1', true, ['secret']],
  ['smtp://ann:secret@[::1]', true, ['secret']],
])('at %s, a relay that has no TLS gives %s', async (url, outcome, passwords) => {
  server.relay.passwords = [];
  // The options are those of that host, and the connection goes to the test's own relay.
  const transport = createTransport({
    ...relayOptions(url),
    url: withPassword(server.relay.url, 'secret'),
  });

  expect(await transport.verify().catch(({ code }) => code)).toBe(outcome);
  expect(server.relay.passwords).toEqual(passwords);
  transport.close();
});

test('a relay that takes no password need not offer TLS', () => {
  expect(relayOptions('smtp://mail.example').requireTLS).toBe(false);
});

test('ops are alerted to a password that the relay turns down, and the mail waits', async () => {
  const relay = await startMailRelay();
  const other = await startTestServer({ SMTP_URL: withPassword(relay.url, WRONG_PASSWORD) });
  const { db, mail } = other.context;
  await mail.add(db, [{ kind: 'password-changed', userId: (await addUser(other)).id }]);
  const complaint = () => other.logs.find((line) => line.includes('mail is waiting'));
  await until(() => Boolean(complaint()));
  await other.stop();
  await relay.close();

  expect(JSON.parse(complaint())).toMatchObject({ level: 50, err: { code: 'EAUTH' } });
});

async function tripWith(address) {
  const [lead, crew] = [await addUser(server), await addUser(server)];
  const places = [{ userId: lead.id }, { userId: crew.id, acceptedAt: new Date() }, {}];
  const { id: bookingId, reference } = await addBooking(server, { lead, places });
  const read = async (path, token) => (await server.call(`GET ${path}`, { token })).body.data;
  const seenBy = async (user) => {
    const { guestBooking } = await read(`/v2/gv/booking/${reference}`, await tokenOf(server, user));
    return guestBooking.booking.booking_passengers[2];
  };
  const passengerId = (await seenBy(lead)).id;
  const invite = async (email) => {
    const body = { bookingId, passengerId, email, fname: 'Bo', lname: 'Berg' };
    const { status } = await server.call('POST /v1/send-notification', {
      token: await tokenOf(server, lead),
      body: { ...body, templateSlug: 'passenger-booking-link-pop' },
    });
    expect(status).toBe(200);
  };
  await invite(address);
  await hasFailed(`data->>'email' = '${address}'`);
  const office = () => read(`/v2/office/bookings/${reference}`, server.adminToken);
  return { lead, crew, seenBy, invite, office };
}

function hasFailed(filter) {
  const query = `select from pgboss.job where ${filter} and output->>'cause' is not null`;
  return until(async () => (await server.context.db.execute(query)).rows.length > 0);
}

test('the lead and the office see that an invitation was refused, until it is corrected', async () => {
  server.relay.unknown.add('bo@exmaple.com');
  const { lead, crew, seenBy, invite, office } = await tripWith('bo@exmaple.com');

  expect((await seenBy(lead)).invitation_refused).toBe(true);
  expect((await seenBy(crew)).invitation_refused).toBeUndefined();
  const { refusedMail, activity } = await office();
  expect(refusedMail).toMatchObject([{ address: 'bo@exmaple.com', answer: '550 No such mailbox' }]);
  expect(activity.entries).toMatchObject([{ summary: 'Refused an email address' }]);

  await invite('bo@example.com');
  expect((await seenBy(lead)).invitation_refused).toBe(false);
  expect((await office()).refusedMail).toEqual([]);
});

test("the office sees that a lead's address is refused, until a mail to it is taken", async () => {
  const { db, mail } = server.context;
  const lead = await addUser(server);
  const { id: bookingId, reference } = await addBooking(server, { lead });
  const refused = async () =>
    (await server.call(`GET /v2/office/bookings/${reference}`, { token: server.adminToken })).body
      .data.refusedMail;
  server.relay.unknown.add(lead.email);
  await mail.add(db, [{ kind: 'booking-confirmation', userId: lead.id, bookingId }]);
  await hasFailed(`data->>'userId' = '${lead.id}'`);
  expect(await refused()).toMatchObject([{ address: lead.email }]);

  server.relay.unknown.delete(lead.email);
  await allMailTo(server, lead);
  expect(await refused()).toEqual([]);
});

test.each([
  ['full@example.com', '452 4.2.2 Mailbox full'],
  ['relayed@example.com', '554 5.7.1 Relay access denied'],
  ['sent@example.com', '550 Sender verify failed'],
  ['elsewhere@example.com', '550 relay not permitted'],
  ['stranger@example.com', '530 Authentication required'],
])('%s is not blamed for the answer "%s"', async (address, line) => {
  server.relay.replies.set(address, line);
  const { lead, seenBy, office } = await tripWith(address);
  server.relay.replies.clear();

  expect((await seenBy(lead)).invitation_refused).toBe(false);
  expect((await office()).refusedMail).toEqual([]);
});
