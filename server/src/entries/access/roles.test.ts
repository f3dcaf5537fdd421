import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { createApiToken } from '../../records/accounts/api-tokens';
import { addBooking, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

const ADMINS = ['admin token', 'admin session', 'super session'];
const STAFF = [...ADMINS, 'clerk token', 'clerk session'];
const SIGNED_IN = ['guest', 'view-as', 'contractor', ...STAFF];
const ROLES = ['nobody', 'revoked token', 'disabled clerk', 'deploy token', ...SIGNED_IN];

/**
 * Who gets past the door, written from the rules and not from the routes. The first match wins. A
 * route that matches nothing else is held to be the guest's alone, so opening one wider fails here.
 */
const RULES: [roles: string[], ...routes: (string | RegExp)[]][] = [
  // A clerk cannot refund or reverse, see a passport, export or erase a person, or change who works here or what is sold.
  [
    ADMINS,
    /^POST .*\/(refunds|reversals)$/,
    /\/manifest\./,
    / \/v2\/office\/(people|admins|staff|tokens|catalogue|imports\/catalogue)/,
    /^PUT \/v2\/office\/brands/,
  ],
  [STAFF, / \/v2\/office(\/|$)/, 'POST /v1/send-week-notification1'],
  [[...ADMINS, 'deploy token'], / \/v2\/releases(\/|$)/],
  [ADMINS, / \/v1\/notifications(\/|$)/, 'GET /metrics'],
  [[...STAFF, 'guest'], 'POST /v1/send-notification'],
  [SIGNED_IN, 'GET /v1/user-info/:email', 'POST /v1/user-active', 'POST /v1/user-last-login'],
  // A view reads the booking and corrects names and details. It cannot pay, invite or answer.
  [
    ['guest', 'view-as'],
    'GET /v2/gv/booking',
    'GET /v2/gv/booking/:reference',
    'GET /v2/gv/booking/:reference/calendar.ics',
    'GET /v2/gv/booking/:reference/terms',
    'GET /v2/gv/booking/:reference/acceptances/:id',
    'GET /v2/gv/summary',
    'GET /v2/gv/services/:id',
    'GET /v1/bookings/:id/bookingpayments',
    'GET /v1/pdf-receipt/:reference',
    'GET /v1/pdf-ticket/:reference/:serviceId',
    'GET /v1/pdf-receipt/:reference/:passengerId',
    'PUT /v1/bookings/:id/bookingpassengers/:passengerId',
    'POST /v1/update-booking-services-names',
  ],
  // The site and its files.
  [
    ROLES,
    'GET /*',
    'GET /favicon.ico',
    'GET /healthz',
    'GET /openapi.json',
    'GET /brand-images/:name',
    'GET /brand.css',
    'GET /releases/live.json',
    'GET /releases/for-tab.json',
    'GET /releases/:remote/:id/:name',
    'POST /releases/failures',
    'POST /releases/reports',
    'GET /releases/offline.json',
    'GET /service-worker.js',
    'GET /app.webmanifest',
    'GET /v2/brand-look',
    'GET /ops',
    'GET /ops/:name',
    'GET /v2/brand-contacts',
  ],
  // The ways in, and the ways for money to arrive.
  [
    ROLES,
    'POST /v2/gv/login',
    'POST /v2/gv/sign-in-link',
    'POST /v2/gv/sign-in-link/account',
    'POST /v2/gv/sign-in-link/session',
    'POST /v2/terms-link',
    'POST /v2/terms-link/acceptances',
    'POST /v2/gv/logout',
    'POST /v2/gv/end-session',
    'POST /v2/password-link',
    'POST /v2/user/email-link',
    'POST /refresh-jwt-token',
    'POST /v2/forgotten-password',
    'POST /reset-password',
    'POST /v2/user/confirm-email',
    'GET /v2/g/vp/gu/:token',
    'GET /v2/gv/bank-transfer/:reference',
    'GET /payment-qr-codes/:id',
    'POST /v2/stripe/webhook',
    /^POST \/v2\/pay-link(\/|$)/,
  ],
  [['guest'], /./],
];

let server: TestServer;
let tokens;
const routes: string[] = [];

beforeAll(async () => {
  // The server that is about to listen tells of each route, hidden ones and wildcards too.
  const watch = ({ fastify }) =>
    fastify.addHook('onRoute', ({ method, url }) => {
      routes.push(...[method].flat().map((verb) => `${verb} ${url}`));
    });
  subscribe('fastify.initialization', watch);
  server = await startTestServer();
  unsubscribe('fastify.initialization', watch);

  const { db, now } = server.context;
  const sessionOf = async (role) => tokenOf(server, await addUser(server, role));
  const apiToken = async (details) =>
    (await createApiToken(db, { name: 'CI', createdAt: now(), ...details })).token;
  const lead = await addUser(server);
  const leaver = await addUser(server, 'clerk');
  tokens = {
    'revoked token': await apiToken({ revokedAt: now() }),
    'deploy token': await apiToken({ remote: 'payments' }),
    guest: await tokenOf(server, lead),
    'view-as': await viewAsToken(server, (await addBooking(server, { lead })).reference),
    contractor: await sessionOf('contractor'),
    'clerk token': await apiToken({ role: 'clerk' }),
    'clerk session': await sessionOf('clerk'),
    'disabled clerk': await tokenOf(server, leaver),
    'admin token': server.adminToken,
    'admin session': await sessionOf('admin'),
    'super session': await sessionOf('super'),
  };
  await server.call(`PUT /v2/office/staff/${leaver.email}`, {
    token: server.adminToken,
    body: { isDisabled: true },
  });
});
afterAll(() => server.stop());

function expected(route, role) {
  const call = route.replace(/^HEAD/, 'GET');
  const [admitted] = RULES.find(([, ...names]) =>
    names.some((name) => (typeof name === 'string' ? name === call : name.test(call))),
  );
  if (admitted.includes(role)) return 'admitted';
  return ['nobody', 'revoked token', 'disabled clerk'].includes(role) ? 401 : 403;
}

/** With no body and about nothing that exists, so that a call that is admitted changes nothing. */
async function answered(route, role) {
  const call = route.replace(':remote', 'payments').replace(/:\w+|\*/g, '999999');
  const { status } = await server.call(call, { token: tokens[role] });
  return [401, 403, 429, 500].includes(status) ? status : 'admitted';
}

test.each(ROLES)('every route of the server admits or refuses: %s', async (role) => {
  const answers = {};
  for (const route of routes) answers[route] = await answered(route, role);

  expect(answers).toEqual(Object.fromEntries(routes.map((each) => [each, expected(each, role)])));
});

test('the walk reaches every kind of route, and no rule has outlived its route', () => {
  const named = RULES.flatMap(([, ...names]) => names).filter((name) => typeof name === 'string');

  expect(routes).toEqual(
    expect.arrayContaining([
      ...named,
      'POST /v2/office/imports/bookings',
      'HEAD /v2/office/bookings/:reference/ledger',
    ]),
  );
});

test("a remote's deploy token is refused for any other remote", async () => {
  const token = tokens['deploy token'];
  const answers = await Promise.all([
    server.call('GET /v2/releases?remote=office', { token }),
    server.call('POST /v2/releases/office/rollback', { token, body: {} }),
  ]);

  expect(answers.map(({ status }) => status)).toEqual([403, 403]);
});
