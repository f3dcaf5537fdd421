import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { TOTP } from 'otpauth';
import { addBooking, addUser, startTestServer, tokenOf } from '../../testing';
import { COMPLETE_DETAILS, PASSWORD } from '../../testing/fixtures';
import { allMailTo } from '../../testing/mail-queue';

let server;
beforeAll(async () => void (server = await startTestServer()));
afterAll(() => server.stop());

const office = (request, body?, token = server.adminToken) => server.call(request, { token, body });

const change = ({ email }, body, token?) => office(`PUT /v2/office/staff/${email}`, body, token);
const signIn = ({ email }, code?) =>
  server.call('POST /v2/gv/login', { body: { email, password: PASSWORD, code } });
const linkMailedTo = async (user) =>
  Object.fromEntries(
    new URL(/http\S*resetCode\S*/.exec((await allMailTo(server, user)).at(-1).text)[0])
      .searchParams,
  );

async function staff(role) {
  const user = await addUser(server, role);
  return { ...user, token: await tokenOf(server, user) };
}

async function viewOf(reference, token) {
  const link = (await office('POST /v2/office/view-as', { reference }, token)).body.data.token;
  return (await server.call(`GET /v2/g/vp/gu/${link}`)).body.data.token;
}

test('the last admin cannot be disabled or made a clerk, even by two at once', async () => {
  const pair = [await staff('admin'), await staff('admin')];
  const answers = await Promise.all(pair.map((admin) => change(admin, { isDisabled: true })));

  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
  const last = pair[answers.findIndex(({ status }) => status === 409)];
  expect((await change(last, { role: 'clerk' })).status).toBe(409);
});

test('disabling ends sessions and views at once, shows the tokens, and keeps the name in the log', async () => {
  const leaver = await staff('admin');
  const { reference } = await addBooking(server, { lead: await addUser(server) });
  const view = await viewOf(reference, leaver.token);
  await office('POST /v2/office/tokens', { name: 'nightly import' }, leaver.token);

  const { body } = await change(leaver, { isDisabled: true });

  expect(body.data).toMatchObject({ status: 'disabled', tokens: [{ name: 'nightly import' }] });
  expect((await office('GET /v2/office/today', undefined, leaver.token)).status).toBe(401);
  expect((await office('GET /v2/gv/summary', undefined, view)).status).toBe(401);
  expect((await signIn(leaver)).status).not.toBe(200);
  const { entries } = (await office(`GET /v2/office/activity?actor=${leaver.email}`)).body.data;
  expect(new Set(entries.map(({ actor }) => actor))).toEqual(new Set([leaver.email]));

  await change(leaver, { isDisabled: false });
  expect((await signIn(leaver)).status).toBe(200);
  expect((await office('GET /v2/office/today', undefined, leaver.token)).status).toBe(401);
});

test('an invited clerk sets a password from the mail', async () => {
  const clerk = { email: 'new-clerk@example.com' };
  await office('POST /v2/office/staff', { ...clerk, role: 'clerk' });
  const body = { ...(await linkMailedTo(clerk)), newPassword: PASSWORD };

  expect((await server.call('POST /reset-password', { body })).status).toBe(200);
  expect((await office('GET /v2/office/staff')).body.data).toContainEqual(
    expect.objectContaining({ ...clerk, role: 'clerk', status: 'active' }),
  );
});

describe('a clerk and a passport', () => {
  const PASSPORT = 'XK7730021';
  let clerk, lead, booking;
  beforeAll(async () => {
    [clerk, lead] = [await staff('clerk'), await addUser(server)];
    const details = { ...COMPLETE_DETAILS, passportNumber: PASSPORT };
    booking = await addBooking(server, {
      lead,
      places: [details, { ...details, email: 'friend@example.com' }],
    });
  });
  const asClerk = (request, body?) => office(request, body, clerk.token);

  test('no page, list or view shows it', async () => {
    const { reference, departureId } = booking;
    const view = await viewOf(reference, clerk.token);
    const answers = await Promise.all([
      asClerk(`GET /v2/office/bookings/${reference}`),
      asClerk(`GET /v2/office/departures/${departureId}`),
      asClerk(`GET /v2/office/departures/${departureId}/skipper-sheet.csv`),
      office('GET /v2/gv/booking', undefined, view),
      office(`GET /v2/gv/summary?reference=${reference}`, undefined, view),
    ]);

    expect(answers.map(({ status, text }) => [status, text.includes(PASSPORT)])).toEqual(
      answers.map(() => [200, false]),
    );
    expect((await office(`GET /v2/office/bookings/${reference}`)).text).toContain(PASSPORT);
  });

  test('no conflict gives it away, in the office or in a view', async () => {
    const [{ id, reference, placeIds }, view] = [
      booking,
      await viewOf(booking.reference, clerk.token),
    ];
    const answers = [
      await asClerk(`PUT /v2/office/bookings/${reference}/passengers/${placeIds[1]}`, {
        passportNumber: 'A1234567',
        based_on: { passportNumber: 'guess' },
      }),
      await office(
        `PUT /v1/bookings/${id}/bookingpassengers/${placeIds[1]}`,
        { passport_no: 'A1234567', based_on: { passport_no: 'guess' } },
        view,
      ),
    ];

    expect(answers.map(({ status, text }) => [status >= 400, text.includes(PASSPORT)])).toEqual([
      [true, false],
      [true, false],
    ]);
  });

  test('a message hides what could be one, though no place holds it', async () => {
    const message = 'Please enter C01X00T47 for me, on 17 June';
    await office(
      'POST /v2/gv/contact',
      { bookingId: booking.id, message },
      await tokenOf(server, lead),
    );

    const { messages } = (await asClerk(`GET /v2/office/bookings/${booking.reference}`)).body.data;

    expect(messages[0].message).toBe('Please enter [hidden] for me, on 17 June');
  });

  test("an admin's token becomes a clerk's when they do", async () => {
    const admin = await staff('admin');
    const { token } = (await office('POST /v2/office/tokens', {}, admin.token)).body.data;
    await change(admin, { role: 'clerk' });

    expect(
      (
        await office(
          `GET /v2/office/departures/${booking.departureId}/manifest.csv`,
          undefined,
          token,
        )
      ).status,
    ).toBe(403);
  });

  test('the place cannot be pointed at another address', async () => {
    const path = `/v2/office/bookings/${booking.reference}`;
    const email = 'clerks-own@example.com';
    const answers = [
      await asClerk(`PUT ${path}/lead-email`, { email }),
      await asClerk(`PUT ${path}/passengers/${booking.placeIds[1]}`, { email }),
    ];

    expect(answers.map(({ body }) => body.errorCode)).toEqual(['ADMINS_ONLY', 'ADMINS_ONLY']);
    expect(await allMailTo(server, { email })).toEqual([]);
  });
});

describe('an authenticator app', () => {
  async function enrol({ token }) {
    const { secret } = (await office('POST /v2/office/me/authenticator', {}, token)).body.data;
    function nextCode() {
      server.passSeconds(30);
      return new TOTP({ secret }).generate({ timestamp: server.context.now().getTime() });
    }
    const recovery = (
      await office('POST /v2/office/me/recovery-codes', { code: nextCode() }, token)
    ).body.data;
    return { nextCode, recovery };
  }

  test('signing in takes each code once, from the app or the recovery list', async () => {
    const clerk = await staff('clerk');
    const { nextCode, recovery } = await enrol(clerk);

    expect((await signIn(clerk)).body.errorCode).toBe('CODE_REQUIRED');
    for (const code of [nextCode(), recovery[0]]) {
      expect([
        (await signIn(clerk, code)).status,
        (await signIn(clerk, code)).status === 200,
      ]).toEqual([200, false]);
    }

    await change(clerk, { hasAuthenticator: false });
    expect((await signIn(clerk)).status).toBe(200);
  });

  test('a reset link asks for the code too', async () => {
    const admin = await staff('admin');
    const { nextCode } = await enrol(admin);
    await server.call('POST /v2/forgotten-password', { body: { email: admin.email } });
    const body = {
      ...(await linkMailedTo(admin)),
      newPassword: 'another fair wind',
    };

    expect((await server.call('POST /reset-password', { body })).body.errorCode).toBe(
      'CODE_REQUIRED',
    );
    expect(
      (await server.call('POST /reset-password', { body: { ...body, code: nextCode() } })).status,
    ).toBe(200);
  });

  test('once it is required, someone without one can only add one', async () => {
    const admin = await staff('admin');
    await office('PUT /v2/office/staff-policy', { requiresAuthenticator: true });
    const statuses = () =>
      Promise.all(
        ['office/today', 'releases', 'office/me'].map(
          async (path) => (await office(`GET /v2/${path}`, undefined, admin.token)).status,
        ),
      );

    expect(await statuses()).toEqual([400, 400, 200]);
    await enrol(admin);
    expect(await statuses()).toEqual([200, 200, 200]);
  });
});
