import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { PASSWORD, addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { createPasswordLink } from '../../records/accounts/password-links';
import { users } from '../../records/accounts/tables';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const forget = (email) => server.call('POST /v2/forgotten-password', { body: { email } });
const signIn = (email, password) => server.call('POST /v2/gv/login', { body: { email, password } });
const statusWith = async (token) => (await server.call('GET /v2/gv/booking', { token })).status;
const submit = (link, newPassword = 'new moon') =>
  server.call('POST /reset-password', {
    body: { ...Object.fromEntries(new URL(link).searchParams), newPassword },
  });
const lookUp = (link) =>
  server.call('POST /v2/password-link', { body: Object.fromEntries(new URL(link).searchParams) });
const linkMailedTo = async ({ email }) =>
  /http\S+/.exec((await server.relay.nextTo(email)).text)[0];

async function forgetfulGuest() {
  const user = await addUser(server);
  await forget(user.email);
  return { user, link: await linkMailedTo(user) };
}

test('a guest resets their password by mail, which ends their other sessions', async () => {
  const { user, link } = await forgetfulGuest();
  const elsewhere = (await signIn(user.email, PASSWORD)).body;
  const { body } = await submit(link);

  expect(link).toContain(`${server.url}/auth/reset-password?userId=${user.id}&resetCode=`);
  expect(await statusWith(body.token)).toBe(200);
  expect(await statusWith(elsewhere.token)).toBe(401);
  expect((await server.call('POST /refresh-jwt-token', { body: elsewhere })).status).toBe(401);
  expect((await signIn(user.email, PASSWORD)).status).toBe(400);
  expect((await signIn(user.email, 'new moon')).status).toBe(200);
});

test('a link works once, even when submitted twice at once, and spends older links', async () => {
  const { user, link: older } = await forgetfulGuest();
  await forget(user.email);
  const link = await linkMailedTo(user);
  const answers = await Promise.all([submit(link), submit(link)]);

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400]);
  expect((await submit(older)).body.errorCode).toBe('LINK_EXPIRED');
});

test('a link survives a mail scanner, a short password and a wrong code', async () => {
  const { link } = await forgetfulGuest();
  for (const method of ['GET', 'HEAD', 'GET']) await (await fetch(link, { method })).text();

  expect((await submit(link, '12345')).body.messages).toEqual([
    { field: 'newPassword', text: 'This field should have at least 6 characters' },
  ]);
  expect((await submit(`${link}x`)).body.errorCode).toBe('LINK_EXPIRED');
  expect((await submit(link, '123456')).status).toBe(200);
});

test('a link names its account, and the brand of its invitation or else of the next trip', async () => {
  const lead = await addUser(server);
  await addBooking(server, { lead, brand: { name: 'First Line' } });
  const second = await addBooking(server, { lead, brand: { name: 'Second Line' } });
  const accountOf = async (user, invitedTo?) =>
    (await lookUp(await createPasswordLink(server.context, user.id, 'set', invitedTo))).body.data;

  expect(await accountOf(lead)).toMatchObject({ email: lead.email, brand: { name: 'First Line' } });
  expect((await accountOf(lead, second.id)).brand.name).toBe('Second Line');
  expect((await accountOf(await addUser(server, 'admin'))).brand).toBeNull();
});

test('looking a link up does not spend it, and without a live one nothing is told', async () => {
  const [{ link }, other] = [await forgetfulGuest(), await forgetfulGuest()];
  const forUser = (id) => link.replace(/userId=\d+/, `userId=${id}`);
  const answers = await Promise.all(
    [`${link}x`, forUser(other.user.id), forUser(999_999)].map(lookUp),
  );

  expect((await lookUp(link)).body.data).not.toBeNull();
  expect((await submit(link)).status).toBe(200);
  answers.push(await lookUp(link));
  server.passSeconds(2 * 3600);
  answers.push(await lookUp(other.link));
  expect(answers.map(({ status, text }) => `${status} ${text}`)).toEqual(
    Array(5).fill('200 {"data":null}'),
  );
});

test("a link does not open someone else's account", async () => {
  const [mine, theirs] = [await forgetfulGuest(), await forgetfulGuest()];
  const crossed = mine.link.replace(/userId=\d+/, `userId=${theirs.user.id}`);
  expect((await submit(crossed)).status).toBe(400);
});

test.each([
  ['reset', 2],
  ['set', 14 * 24],
])('a %s link lasts %d hours', async (kind, hours) => {
  const newLink = async () => createPasswordLink(server.context, (await addUser(server)).id, kind);
  const [inTime, tooLate] = [await newLink(), await newLink()];

  server.passSeconds(hours * 3600 - 1);
  expect((await submit(inTime)).status).toBe(200);
  server.passSeconds(1);
  expect((await submit(tooLate)).body.errorCode).toBe('LINK_EXPIRED');
});

test('an address gets five reset mails an hour, and every asker gets the same answer', async () => {
  const user = await addUser(server);
  const mailsOwed = async () => {
    const query = `select id from pgboss.job where data->>'userId' = '${user.id}'`;
    return (await server.context.db.execute(query)).rows.length;
  };
  const answers = await Promise.all([...Array(7).fill(user.email), 'no@example.com'].map(forget));

  expect(new Set(answers.map(({ status, text }) => `${status} ${text}`))).toEqual(
    new Set(['200 {"result":1}']),
  );
  expect(await mailsOwed()).toBe(5);
  server.passSeconds(3600);
  await forget(user.email);
  expect(await mailsOwed()).toBe(6);
});

test('a guest who is locked out gets back in by resetting their password', async () => {
  const { user, link } = await forgetfulGuest();
  await Promise.all(Array.from({ length: 10 }, () => signIn(user.email, 'guess')));
  expect((await signIn(user.email, PASSWORD)).status).toBe(429);

  await submit(link);
  expect((await signIn(user.email, 'new moon')).status).toBe(200);
});

const askAbout = (email, token) =>
  Promise.all([
    server.call(`GET /v1/user-info/${encodeURIComponent(email)}`, { token }),
    server.call('POST /v1/user-active', { token, body: { email } }),
    server.call('POST /v1/user-last-login', { token, body: { email } }),
  ]);

test('a guest can ask about their own account, and learns nothing of any other', async () => {
  const [user, neighbour] = [await addUser(server), await addUser(server)];
  const token = await tokenOf(server, user);
  const [info, active, lastLogin] = await askAbout(user.email.toUpperCase(), token);

  expect(info.body.data).toEqual({
    id: user.id,
    email: user.email,
    first_name: 'Ann',
    last_name: 'Lee',
    last_login: server.context.now().toISOString(),
    activated: 1,
  });
  expect([active.body.data.activated, lastLogin.text]).toEqual([1, '1']);
  for (const email of [neighbour.email, 'no@example.com']) {
    expect((await askAbout(email, token)).map(({ status }) => status)).toEqual([404, 404, 404]);
  }
});

test('an admin can tell an unused account from a missing one', async () => {
  await server.context.db.insert(users).values({ email: 'unused@example.com' });
  const state = async (email) => {
    const [info, active, lastLogin] = await askAbout(email, server.adminToken);
    return [info.status, active.body.data.activated, lastLogin.text];
  };

  expect(await state('unused@example.com')).toEqual([200, 0, '0']);
  expect(await state('no@example.com')).toEqual([404, 0, '-1']);
});
