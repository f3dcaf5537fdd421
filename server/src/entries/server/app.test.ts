import { failureSchema } from '@gangway/shared/contract';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { createApp } from './app';
import { PASSWORD, addBooking, addUser } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

const SITE = 'https://guests.example';

let server: TestServer;
let calls;
beforeAll(async () => {
  server = await startTestServer({ PUBLIC_URL: SITE, API_URL: 'https://api.example' });
  const { paths } = (await server.call('GET /openapi.json')).body;
  calls = Object.entries(paths).flatMap(([path, methods]) =>
    Object.entries(methods).map(([method, operation]) => ({
      name: `${method.toUpperCase()} ${path}`,
      ...operation,
    })),
  );
});
afterAll(() => server.stop());

test('a developer finds every call in /openapi.json, with a summary', async () => {
  const api = await createApp(server.context);
  const tree = api.printRoutes({ commonPrefix: false });
  const branch = [];
  const served = [...tree.matchAll(/^(.*?)[├└]── (\S+)(?: \((.+)\))?$/gm)].flatMap(
    ([, indent, part, methods = '']) => {
      branch.splice(indent.length / 4, Infinity, part);
      const path = branch.join('').replace(/:(\w+)/g, '{$1}');
      return (methods.match(/GET|POST|PUT|PATCH|DELETE/g) ?? []).map((verb) => `${verb} ${path}`);
    },
  );
  // The wildcards serve pages and files.
  const named = served.filter((name) => !name.includes('*'));

  expect(named).toContain('GET /v1/pdf-receipt/{reference}/{passengerId}');
  expect(calls.map(({ name }) => name)).toEqual(expect.arrayContaining(named));
  expect(calls.filter(({ summary }) => !summary)).toEqual([]);
});

test('a developer cannot add a route without saying who may call it', async () => {
  const api = await createApp(server.context);
  expect(() => api.get('/forgotten', () => 'open')).toThrow('does not declare who may call it');
});

test.each([
  ['/v2/nothing', '{}', 404],
  ['/v2/gv/login', '{"email":', 400],
  ['/v2/gv/login', 'null', 400],
  ['/v2/gv/booking/%E0%A4%A', '{}', 400],
])('a script that posts to %s with %s gets the usual failure shape', async (path, body, status) => {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(server.url + path, { method: 'POST', headers, body });

  expect(response.status).toBe(status);
  expect(failureSchema.safeParse(await response.json()).error).toBeUndefined();
});

test('a browser is told not to frame, sniff, cache or run inline code', async () => {
  const headers = Object.fromEntries((await server.call('GET /v2/gv/booking')).headers);

  expect(headers).toMatchObject({
    'x-frame-options': 'DENY',
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'cache-control': 'no-store',
    'strict-transport-security': expect.stringContaining('max-age='),
  });
  expect(headers['content-security-policy']).toContain("connect-src 'self' https://api.example");
  expect(headers['content-security-policy']).toContain("script-src 'self'");
  expect(headers['content-security-policy']).not.toContain('unsafe');
});

test('with API_URL, only the site may call the API, and can read refusals and file names', async () => {
  const preflight = (origin) =>
    fetch(`${server.url}/v1/bookings/1/bookingpassengers/1`, {
      method: 'OPTIONS',
      headers: {
        origin,
        'access-control-request-method': 'PUT',
        'access-control-request-headers': 'authorization',
      },
    });
  const [own, foreign] = [await preflight(SITE), await preflight('https://other.example')];
  const refused = await server.call('GET /v1/pdf-receipt/BW-1');

  expect(own.status).toBe(204);
  expect(own.headers.get('access-control-allow-methods')).toContain('PUT');
  expect(own.headers.get('access-control-allow-headers')).toBe('authorization');
  for (const { headers } of [own, foreign, refused]) {
    expect(headers.get('access-control-allow-origin')).toBe(SITE);
  }
  expect(refused.headers.get('access-control-expose-headers')).toBe('content-disposition');
});

test('the log holds no passport, password, token or reset code, even when a query fails', async () => {
  const lead = await addUser(server);
  const { id, reference, placeIds } = await addBooking(server, { lead });
  const credentials = { email: lead.email, password: PASSWORD };
  const tokens = (await server.call('POST /v2/gv/login', { body: credentials })).body;
  const savePassport = (passport_no) =>
    server.call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[0]}`, {
      token: tokens.token,
      body: { passport_no },
    });
  await savePassport('SAVED123');
  await server.context.db.execute(
    "alter table passengers add constraint broken check (passport_number not like 'FAIL%')",
  );
  const failed = await savePassport('FAIL456');
  await server.call('POST /v2/forgotten-password', { body: credentials });
  const link = new URL(/http\S+/.exec((await server.relay.nextTo(lead.email)).text)[0]);
  await server.call(`GET ${link.pathname}${link.search}`);
  const viewLink = await server.call('POST /v2/office/view-as', {
    token: server.adminToken,
    body: { reference },
  });
  await server.call(`GET /vp/${viewLink.body.data.token}`);
  await server.call(`GET /v2/g/vp/gu/${viewLink.body.data.token}`);
  await server.call(`GET /v1/user-info/${lead.email}`, { token: tokens.token });
  await server.call('GET /healthz');
  const log = server.logs.join('');

  expect(failed.body.errorCode).toBe('UNEXPECTED_ERROR');
  expect(log).toContain('"constraint":"broken"');
  expect(log).toContain('/v2/g/vp/gu/:token');
  for (const secret of [
    'SAVED123',
    'FAIL456',
    PASSWORD,
    lead.email,
    tokens.token,
    tokens.refreshToken,
    server.adminToken,
    viewLink.body.data.token,
    link.searchParams.get('resetCode'),
  ]) {
    expect(log + failed.text).not.toContain(secret);
  }
});
