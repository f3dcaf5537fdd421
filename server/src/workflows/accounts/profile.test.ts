import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { writeMail } from '../mail-delivery/write-mail';
import { PASSWORD, addBooking, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { sweepExpired } from '../../records/accounts/sweep-expired';
import { emailChanges, users } from '../../records/accounts/tables';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const NEW_PASSWORD = 'following seas';
const post = (path, body, token?) => server.call(`POST ${path}`, { body, token });
const signIn = async (email, password = PASSWORD) =>
  (await post('/v2/gv/login', { email, password })).status;
const statusWith = async (token) => (await server.call('GET /v2/gv/booking', { token })).status;
const confirm = (link) => post('/v2/user/confirm-email', link);
const reset = (link) => post('/reset-password', { ...link, newPassword: 'taken over' });

async function linkMailedTo(email) {
  const { text } = await server.relay.nextTo(email);
  return Object.fromEntries(new URL(/http\S+/.exec(text)[0]).searchParams);
}

async function signedIn() {
  const user = await addUser(server);
  const token = await tokenOf(server, user);
  return {
    user,
    token,
    newEmail: `new-${user.email}`,
    changePassword: (oldPassword, newPassword = NEW_PASSWORD, confirmNewPassword = newPassword) =>
      post('/v2/user/change-password', { oldPassword, newPassword, confirmNewPassword }, token),
    changeEmail: (newEmail, more = {}) =>
      post(
        '/v2/user/change-email',
        { oldEmail: user.email, newEmail, confirmNewEmail: newEmail, ...more },
        token,
      ),
    async resetLink() {
      await post('/v2/forgotten-password', { email: user.email });
      return linkMailedTo(user.email);
    },
  };
}

test('a new password closes every way in but this session, and its owner is told', async () => {
  const { user, token, newEmail, ...guest } = await signedIn();
  const otherToken = await tokenOf(server, user);
  const resetLink = await guest.resetLink();
  await guest.changeEmail(newEmail);
  const emailLink = await linkMailedTo(newEmail);

  expect((await guest.changePassword(PASSWORD)).body.result).toBe(1);

  expect([await statusWith(token), await statusWith(otherToken)]).toEqual([200, 401]);
  expect([await signIn(user.email), await signIn(user.email, NEW_PASSWORD)]).toEqual([400, 200]);
  expect((await reset(resetLink)).body.errorCode).toBe('LINK_EXPIRED');
  expect((await confirm(emailLink)).body.errorCode).toBe('LINK_EXPIRED');
  expect((await server.relay.nextTo(user.email)).subject).toBe('Your password has changed');
});

test('a new password says which change of email it ended, so that it can be asked for again', async () => {
  const { user, newEmail, changeEmail, changePassword } = await signedIn();
  await changeEmail(newEmail);
  await linkMailedTo(newEmail);

  const { endedEmailChange } = (await changePassword(PASSWORD)).body;
  expect(endedEmailChange).toEqual({ oldEmail: user.email, newEmail });
  expect((await changePassword(NEW_PASSWORD, PASSWORD)).body).toEqual({ result: 1 });
  await changeEmail(newEmail, endedEmailChange);
  expect((await confirm(await linkMailedTo(newEmail))).status).toBe(200);
});

test('an email link names the new address alone, for as long as it works', async () => {
  const { newEmail, changeEmail } = await signedIn();
  const lookUp = async (link) => (await post('/v2/user/email-link', link)).body;
  await changeEmail(newEmail);
  const link = await linkMailedTo(newEmail);

  expect(await lookUp({ ...link, code: 'guessed' })).toEqual({ data: null });
  expect(await lookUp(link)).toEqual({ data: { email: newEmail, brand: null } });
  expect((await confirm(link)).status).toBe(200);
  expect(await lookUp(link)).toEqual({ data: null });
});

test.each([
  [['wrong'], 'oldPassword'],
  [[PASSWORD, 'short'], 'newPassword'],
  [[PASSWORD, NEW_PASSWORD, 'something else'], 'confirmNewPassword'],
])('the passwords %j are a 400 about %s', async (passwords, field) => {
  const { user, changePassword } = await signedIn();
  expect(await changePassword(...passwords)).toMatchObject({
    status: 400,
    body: { messages: [{ field }] },
  });
  expect(await signIn(user.email)).toBe(200);
});

test('wrong current passwords count with failed sign-ins', async () => {
  const { user, changePassword } = await signedIn();
  for (let count = 0; count < 5; count++) {
    await changePassword('wrong');
    await signIn(user.email, 'wrong');
  }
  expect((await changePassword(PASSWORD)).status).toBe(429);
});

test('a new email counts only once it is confirmed, and then the old one is told and shut out', async () => {
  const { user, token, newEmail, ...guest } = await signedIn();
  const resetLink = await guest.resetLink();
  await guest.changeEmail(` ${newEmail.toUpperCase()} `);
  const link = await linkMailedTo(newEmail);
  expect((await confirm({ ...link, code: 'guessed' })).status).toBe(400);
  expect([await signIn(user.email), await signIn(newEmail)]).toEqual([200, 400]);

  expect((await confirm(link)).body).toEqual({ result: 1 });

  expect([await signIn(user.email), await signIn(newEmail)]).toEqual([400, 200]);
  expect(await statusWith(token)).toBe(200);
  expect((await server.relay.nextTo(user.email)).text).toContain(`sign in with ${newEmail}`);
  expect((await reset(resetLink)).body.errorCode).toBe('LINK_EXPIRED');
  expect((await confirm(link)).body.errorCode).toBe('LINK_EXPIRED');
  expect(server.logs.join()).not.toContain(link.code);
});

test('only whoever reads the new address learns that it has an account', async () => {
  const { user, newEmail, changeEmail } = await signedIn();
  const other = await addUser(server);
  const [free, taken] = [await changeEmail(newEmail), await changeEmail(other.email)];
  expect([taken.status, taken.text]).toEqual([free.status, free.text]);

  expect((await confirm(await linkMailedTo(other.email))).body.errorCode).toBe('EMAIL_HAS_ACCOUNT');
  expect(await signIn(user.email)).toBe(200);
});

test('asking for another address ends the first link; asking again for the same does not', async () => {
  const { user, newEmail, changeEmail } = await signedIn();
  await changeEmail('typo@example.com');
  const mistaken = await linkMailedTo('typo@example.com');
  await changeEmail(newEmail);
  const first = await linkMailedTo(newEmail);
  await changeEmail(newEmail);

  const queued = { kind: 'confirm-email', userId: user.id, newEmail: 'typo@example.com' };
  expect(await writeMail(server.context, queued)).toBeNull();
  expect((await confirm(mistaken)).status).toBe(400);
  expect((await confirm(first)).status).toBe(200);
});

test('a password reset cancels a change of email', async () => {
  const { newEmail, changeEmail, resetLink } = await signedIn();
  await changeEmail(newEmail);
  const link = await linkMailedTo(newEmail);
  await reset(await resetLink());
  expect((await confirm(link)).status).toBe(400);
});

test('a change of email needs the current address, a different one, and the same one twice', async () => {
  const { user, newEmail, changeEmail } = await signedIn();
  const refusals = [
    await changeEmail(newEmail, { oldEmail: 'someone@example.com' }),
    await changeEmail(user.email),
    await changeEmail(newEmail, { confirmNewEmail: 'other@example.com' }),
  ];
  expect(refusals.map(({ status, body }) => [status, body.messages[0].field])).toEqual([
    [400, 'oldEmail'],
    [400, 'newEmail'],
    [400, 'confirmNewEmail'],
  ]);
});

test("an admin's view changes no credentials", async () => {
  const { reference } = await addBooking(server, { lead: await addUser(server) });
  const token = await viewAsToken(server, reference);
  expect((await post('/v2/user/change-password', {}, token)).status).toBe(403);
  expect((await post('/v2/user/change-email', {}, token)).status).toBe(403);
});

test('five addresses an hour may be asked for, and a link lasts a day', async () => {
  const { newEmail, changeEmail } = await signedIn();
  for (let count = 0; count < 4; count++) await changeEmail(`${count}${newEmail}`);
  await changeEmail(newEmail);
  expect((await changeEmail(newEmail)).status).toBe(429);

  const link = await linkMailedTo(newEmail);
  server.passSeconds(24 * 60 * 60);
  expect((await confirm(link)).body.errorCode).toBe('LINK_EXPIRED');
});

test('an address that was only ever invited can be taken', async () => {
  const { newEmail, changeEmail } = await signedIn();
  await server.context.db.insert(users).values({ email: newEmail });
  await changeEmail(newEmail);
  expect((await confirm(await linkMailedTo(newEmail))).status).toBe(200);
  expect(await signIn(newEmail)).toBe(200);
});

test('asking again revives no expired link, and an expired request is swept', async () => {
  const { user, newEmail, changeEmail } = await signedIn();
  await changeEmail(newEmail);
  const expired = await linkMailedTo(newEmail);
  server.passSeconds(25 * 60 * 60);
  const again = { oldEmail: user.email, newEmail, confirmNewEmail: newEmail };
  await post('/v2/user/change-email', again, await tokenOf(server, user));
  await linkMailedTo(newEmail);
  expect((await confirm(expired)).body.errorCode).toBe('LINK_EXPIRED');

  server.passSeconds(25 * 60 * 60);
  await sweepExpired(server.context);
  expect(await server.context.db.$count(emailChanges, eq(emailChanges.userId, user.id))).toBe(0);
});
