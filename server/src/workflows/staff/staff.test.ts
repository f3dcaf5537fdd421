import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { createDecoder } from 'fast-jwt';
import { stat } from 'node:fs/promises';
import { adminTokenPath, readAdminToken } from '../../foundation/admin-token';
import { writeAdminToken } from './admin-token-file';
import { apiTokens } from '../../records/accounts/tables';
import { addBooking, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { activity } from '../../records/activity/tables';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const asAdmin = (request, body?) => server.call(request, { token: server.adminToken, body });
const book = async () => addBooking(server, { lead: await addUser(server) });
const linkTo = async (reference, token = server.adminToken) =>
  (await server.call('POST /v2/office/view-as', { token, body: { reference } })).body.data;
const follow = ({ token }) => server.call(`GET /v2/g/vp/gu/${token}`);
const refresh = (tokens) => server.call('POST /refresh-jwt-token', { body: tokens });
const bookingsWith = (token) => server.call('GET /v2/gv/booking', { token });
const officeStatus = async (token) =>
  (await server.call('GET /v2/office/tokens', { token })).status;

test('a view-as link works once, and a HEAD request does not spend it', async () => {
  const link = await linkTo((await book()).reference.toLowerCase());
  await server.call(`HEAD /v2/g/vp/gu/${link.token}`);
  const [first, second] = [await follow(link), await follow(link)];

  expect(link.url).toBe(`${server.url}/vp/${link.token}`);
  expect(createDecoder()(first.body.data.token)).toMatchObject({ group: 'guest', adminView: 1 });
  expect(second.body.errorCode).toBe('LINK_EXPIRED');
});

test('a view-as link lasts sixty seconds', async () => {
  const { reference } = await book();
  const [inTime, tooLate] = [await linkTo(reference), await linkTo(reference)];

  server.passSeconds(59);
  expect((await follow(inTime)).status).toBe(200);
  server.passSeconds(1);
  expect((await follow(tooLate)).status).toBe(400);
});

test("an admin's view ends after 180 seconds, refreshed or not", async () => {
  const first = (await follow(await linkTo((await book()).reference))).body.data;
  server.passSeconds(179);
  const second = (await refresh(first)).body;
  expect((await bookingsWith(second.token)).status).toBe(200);

  server.passSeconds(1);
  expect((await bookingsWith(first.token)).status).toBe(401);
  expect((await bookingsWith(second.token)).status).toBe(401);
  expect((await refresh(second)).status).toBe(401);
});

test("a clerk's sign-out ends their views and links, and not those of their other device", async () => {
  const clerk = await addUser(server, 'admin');
  const { reference } = await book();
  const [here, elsewhere] = [await tokenOf(server, clerk), await tokenOf(server, clerk)];
  const viewFrom = async (token) => (await follow(await linkTo(reference, token))).body.data;
  const [view, otherView] = [await viewFrom(here), await viewFrom(elsewhere)];
  const unused = await linkTo(reference, here);

  await server.call('POST /v2/gv/end-session', { body: { sessionId: createDecoder()(here).sid } });
  expect((await bookingsWith(view.token)).status).toBe(401);
  expect((await refresh(view)).status).toBe(401);
  expect((await follow(unused)).status).toBe(400);
  expect((await bookingsWith(otherView.token)).status).toBe(200);
});

test("an admin's view sees one of the lead's bookings, and leaves no mark of a visit", async () => {
  const lead = await addUser(server);
  const [viewed, other] = [await addBooking(server, { lead }), await addBooking(server, { lead })];
  const token = await viewAsToken(server, viewed.reference);
  await server.call(`GET /v2/gv/booking/${viewed.reference}`, { token });

  expect((await bookingsWith(token)).body.data).toMatchObject([
    { reference: viewed.reference, booking_passengers: [{ user_status: 'HasBeenInvited' }] },
  ]);
  expect((await server.call(`GET /v2/gv/booking/${other.reference}`, { token })).status).toBe(400);
  expect((await asAdmin('POST /v1/user-last-login', { email: lead.email })).text).toBe('0');
  expect(await officeStatus(token)).toBe(403);
});

test("an admin's view can correct a passenger, under their name, but not save friends", async () => {
  const admin = await addUser(server, 'admin');
  const { id, reference, placeIds } = await book();
  const { token } = (await follow(await linkTo(reference, await tokenOf(server, admin)))).body.data;
  await server.call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[0]}`, {
    token,
    body: { passport_no: 'FIXED123' },
  });
  const friends = await server.call('POST /v1/guest/booking', {
    token,
    body: { bookingId: id, friends_booking_reference: 'Bo' },
  });
  const log = await server.context.db.select().from(activity).where(eq(activity.bookingId, id));

  expect(friends.status).toBe(403);
  expect((await bookingsWith(token)).body.data).toMatchObject([
    { friends_booking: 0, booking_passengers: [{ passport_no: 'FIXED123' }] },
  ]);
  expect(log).toMatchObject([
    { actor: admin.email, action: 'view-as' },
    { actor: admin.email, detail: 'A place with no name: Passport number' },
  ]);
});

test('an admin who mistypes a reference is told so', async () => {
  const { status, body } = await asAdmin('POST /v2/office/view-as', { reference: 'ZZ-0' });
  expect([status, body.errorMessage]).toEqual([404, 'There is no booking ZZ-0.']);
});

test('a new admin sets a password through their link and is in the office', async () => {
  const { url } = (await asAdmin('POST /v2/office/admins', { email: 'Boss@example.com' })).body
    .data;
  const { pathname, searchParams } = new URL(url);
  const { body } = await server.call('POST /reset-password', {
    body: { ...Object.fromEntries(searchParams), newPassword: 'harbour master' },
  });

  expect(pathname).toBe('/auth/set-password');
  expect(await officeStatus(body.token)).toBe(200);
  expect((await bookingsWith(body.token)).status).toBe(403);
});

test("making an admin never hands out a link to a guest's account", async () => {
  const { email } = await addUser(server);
  expect((await asAdmin('POST /v2/office/admins', { email })).status).toBe(409);
});

test('a super uses the office, and a contractor neither it nor the portal', async () => {
  const contractor = await tokenOf(server, await addUser(server, 'contractor'));

  expect(await officeStatus(await tokenOf(server, await addUser(server, 'super')))).toBe(200);
  expect(await officeStatus(contractor)).toBe(403);
  expect((await bookingsWith(contractor)).body.errorCode).toBe('INSUFFICIENT_PERMISSION');
});

test('an API token works until it is revoked, and is neither stored nor shown again', async () => {
  const { id, token } = (await asAdmin('POST /v2/office/tokens', { name: 'nightly' })).body.data;
  expect(await officeStatus(token)).toBe(200);
  await asAdmin(`DELETE /v2/office/tokens/${id}`);
  const list = await asAdmin('GET /v2/office/tokens');

  expect(await officeStatus(token)).toBe(401);
  expect(list.body.data.at(-1)).toMatchObject({
    name: 'nightly',
    revokedAt: server.context.now().toISOString(),
  });
  const stored = JSON.stringify(await server.context.db.select().from(apiTokens));
  expect(list.text + stored).not.toContain(token);
  expect((await asAdmin('DELETE /v2/office/tokens/9999')).status).toBe(404);
});

test("the admin-token file is its owner's alone, and the next start keeps it", async () => {
  const { dataDir } = server.context.settings;
  await writeAdminToken(server.context);

  expect((await stat(adminTokenPath(dataDir))).mode & 0o777).toBe(0o600);
  expect(await readAdminToken(dataDir)).toBe(server.adminToken);
});
