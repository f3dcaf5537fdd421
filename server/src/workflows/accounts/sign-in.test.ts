import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { createDecoder } from 'fast-jwt';
import { PASSWORD, addUser } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { signIn as signInTo } from './sign-in';
import { refreshTokens, users } from '../../records/accounts/tables';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const signIn = (email, password = PASSWORD) =>
  server.call('POST /v2/gv/login', { body: { email, password, useJWT: true } });
const refresh = (refreshToken) =>
  server.call('POST /refresh-jwt-token', { body: { refreshToken } });
const statusWith = async (token) => (await server.call('GET /v2/gv/booking', { token })).status;
const newSession = async () => (await signIn((await addUser(server)).email)).body;

test('a guest signs in with their email in any case, with spaces around it', async () => {
  const user = await addUser(server);
  const { body } = await signIn(`  ${user.email.toUpperCase()} `);

  expect(body.result).toBe(1);
  expect(createDecoder()(body.token)).toMatchObject({ group: 'guest', adminView: 0 });
  expect(await statusWith(body.token)).toBe(200);
  expect(user.passwordHash).toMatch(/^\$argon2id\$/);
});

test('a wrong password and an unknown email get the same answer', async () => {
  const wrong = await signIn((await addUser(server)).email, 'not it');
  const unknown = await signIn('nobody@example.com');

  expect(wrong.status).toBe(400);
  expect(wrong.body).toMatchObject({ success: false, result: 0, errorCode: 'WRONG_CREDENTIALS' });
  expect([unknown.status, unknown.text]).toEqual([wrong.status, wrong.text]);
});

test('ten failures close one account for fifteen minutes, and no other', async () => {
  const [user, neighbour] = [await addUser(server), await addUser(server)];
  const answers = await Promise.all(Array.from({ length: 12 }, () => signIn(user.email, 'guess')));

  expect(answers.filter(({ status }) => status === 400)).toHaveLength(10);
  expect((await signIn(user.email)).body.errorMessage).toMatch(/wait 15 minutes/);
  expect((await signIn(neighbour.email)).status).toBe(200);
  server.passSeconds(15 * 60);
  expect((await signIn(user.email)).status).toBe(200);
});

test('an access token lasts fifteen minutes, and refreshing gives a new pair', async () => {
  const first = await newSession();
  server.passSeconds(15 * 60);
  expect(await statusWith(first.token)).toBe(401);

  const second = (await refresh(first.refreshToken)).body;
  expect(second.refreshToken).not.toBe(first.refreshToken);
  expect(await statusWith(second.token)).toBe(200);
  const stored = JSON.stringify(await server.context.db.select().from(refreshTokens));
  expect(stored).not.toContain(second.refreshToken);
});

test('two tabs that refresh at once both stay signed in', async () => {
  const { refreshToken } = await newSession();
  const tabs = await Promise.all([refresh(refreshToken), refresh(refreshToken)]);
  server.passSeconds(3600);

  for (const tab of tabs) {
    expect(await statusWith((await refresh(tab.body.refreshToken)).body.token)).toBe(200);
  }
});

test('a refresh token that is replayed later ends its session', async () => {
  const first = await newSession();
  const second = (await refresh(first.refreshToken)).body;
  server.passSeconds(31);

  expect((await refresh(first.refreshToken)).status).toBe(401);
  expect(await statusWith(second.token)).toBe(401);
});

test('a session in daily use keeps a month of used tokens, and still notices one of them', async () => {
  const pairs = [await newSession()];
  for (let day = 1; day <= 40; day++) {
    server.passSeconds(24 * 3600 + 60);
    pairs.push((await refresh(pairs.at(-1).refreshToken)).body);
  }
  const { token } = pairs.at(-1);
  const isOurs = eq(refreshTokens.sessionId, createDecoder()(token).sid);
  expect(await server.context.db.$count(refreshTokens, isOurs)).toBe(31);

  expect((await refresh(pairs[0].refreshToken)).status).toBe(401);
  expect(await statusWith(token)).toBe(200);
  expect((await refresh(pairs[12].refreshToken)).status).toBe(401);
  expect(await statusWith(token)).toBe(401);
});

test('a guest whose refresh went unanswered can ask again an hour later', async () => {
  const body = { refreshToken: (await newSession()).refreshToken, retryKey: 'made by the browser' };
  await server.call('POST /refresh-jwt-token', { body });
  server.passSeconds(3600);

  const repeat = await server.call('POST /refresh-jwt-token', { body });
  expect(await statusWith(repeat.body.token)).toBe(200);
  const stranger = { ...body, retryKey: 'a guess' };
  expect((await server.call('POST /refresh-jwt-token', { body: stranger })).status).toBe(401);
});

test('a session ends after thirty idle days', async () => {
  const { refreshToken } = await newSession();
  server.passSeconds(30 * 24 * 3600 + 3600);
  expect((await refresh(refreshToken)).status).toBe(401);
});

test('signing out ends both tokens at once', async () => {
  const { token, refreshToken } = await newSession();
  await server.call('POST /v2/gv/logout', { body: { refreshToken } });

  expect(await statusWith(token)).toBe(401);
  expect((await refresh(refreshToken)).status).toBe(401);
});

test('a session can be ended later by its id, which ends no other and opens nothing', async () => {
  const { email } = await addUser(server);
  const [left, other] = [(await signIn(email)).body, (await signIn(email)).body];
  const sessionId = createDecoder()(left.token).sid;
  const end = () => server.call('POST /v2/gv/end-session', { body: { sessionId } });
  expect([await statusWith(sessionId), (await refresh(sessionId)).status]).toEqual([401, 401]);

  expect([(await end()).body, (await end()).body]).toEqual([{ result: 1 }, { result: 1 }]);
  expect([await statusWith(left.token), await statusWith(other.token)]).toEqual([401, 200]);
  expect((await refresh(left.refreshToken)).status).toBe(401);
});

test('a token whose payload was edited is refused', async () => {
  const { token } = await newSession();
  const [header, , signature] = token.split('.');
  const payload = Buffer.from(JSON.stringify({ ...createDecoder()(token), group: 'admin' }));
  expect(await statusWith([header, payload.toString('base64url'), signature].join('.'))).toBe(401);
});

test('a token with no signature, or with a piece missing, is refused', async () => {
  const [header, payload, signature] = (await newSession()).token.split('.');
  const none = Buffer.from('{"alg":"none"}').toString('base64url');
  const broken = [
    `${none}.${payload}.`,
    `${header}.${payload}`,
    `${payload}.${signature}`,
    '.',
    'x',
  ];
  for (const token of broken) expect(await statusWith(token)).toBe(401);
});

test('a password that is changed while it is being checked opens no session', async () => {
  const user = await addUser(server);
  const { db } = server.context;
  const overtaken = Object.create(db);
  overtaken.transaction = async (work) => {
    await db.update(users).set({ passwordHash: 'another' }).where(eq(users.id, user.id));
    return db.transaction(work);
  };
  await expect(
    signInTo({ ...server.context, db: overtaken }, user.email, PASSWORD),
  ).rejects.toMatchObject({ code: 'WRONG_CREDENTIALS' });
});
