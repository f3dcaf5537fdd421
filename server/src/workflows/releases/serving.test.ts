import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { makeBuild, uploadOf } from '../../testing/builds';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { publishBuilds } from './publish-bundled';

let server: TestServer;

const asAdmin = (call, body?) => server.call(call, { token: server.adminToken, body });
const deploy = async (build, options?) =>
  (await asAdmin(`POST /v2/releases/${build.manifest.remote}`, uploadOf(build, options))).body.data;
const forTab = async (query = '', cookie = '') =>
  (
    await fetch(`${server.url}/releases/for-tab.json?shell=s1${query}`, { headers: { cookie } })
  ).json();
const page = (cookie = '') => fetch(`${server.url}/booking`, { headers: { cookie } });

beforeAll(async () => {
  server = await startTestServer();
  const mounts = [{ remote: 'summary', module: './Page', paths: ['/booking/:reference/summary'] }];
  await publishBuilds(server.context, [
    makeBuild('shell', 's1', { mounts }),
    makeBuild(
      'summary',
      'a1',
      { exposes: { './Page': ['page.css'] } },
      { 'page.css': 'p{}', 'art.svg': '<svg/>' },
    ),
  ]);
});
afterAll(() => server.stop());

test('a page comes with the release map, and preloads only its own remote', async () => {
  const live = (await server.call('GET /releases/live.json')).body;
  const { text, headers } = await server.call('GET /booking/AZ-1/summary?from=mail');

  expect(live.summary).toMatchObject({ id: 'a1', entry: '/releases/summary/a1/entry.js' });
  expect(text).toContain(JSON.stringify(live));
  expect(text).toContain(
    `as="script" href="${live.summary.entry}" integrity="${live.summary.integrity}"`,
  );
  expect(text).toContain('<link rel="preload" as="style" href="/releases/summary/a1/page.css"');
  expect(headers.get('set-cookie')).toBeNull();
  expect((await server.call('GET /auth/login')).text).not.toContain('preload');
});

test('a page links a sheet for the brand in its cookie, and for nothing else found there', async () => {
  const sheetFor = async (look: string) => {
    const headers = { cookie: `gangway-brand=${encodeURIComponent(look)}` };
    const page = await fetch(server.url, { headers });
    expect(page.status).toBe(200);
    return /id="gangway-brand" href="(.*?)"/.exec(await page.text())?.[1]?.replace('&amp;', '&');
  };

  const sheet = await server.call(
    `GET ${await sheetFor('colour=%230a5c36&background=/brand-images/ab12.svg')}`,
  );
  expect(sheet.text).toBe(':root{--brand:#0a5c36;--brand-background:url(/brand-images/ab12.svg)}');
  expect(sheet.headers.get('cache-control')).toContain('immutable');
  expect((await server.call(`GET ${await sheetFor('colour=%230a5c36')}`)).text).not.toContain(
    'url',
  );

  for (const look of ['colour=red;}', 'colour=%230a5c36&background=/elsewhere.svg']) {
    expect(await sheetFor(look)).toBeUndefined();
    expect((await server.call(`GET /brand.css?${look}`)).status).toBe(400);
  }
});

test.each([
  ['gzip, br', 'br'],
  ['gzip, br;q=0', 'gzip'],
  ['identity', null],
])('a browser that accepts %s gets %s, to keep for ever', async (accepted, encoding) => {
  const headers = { 'accept-encoding': accepted };
  const response = await fetch(`${server.url}/releases/summary/a1/entry.js`, { headers });

  expect(response.headers.get('content-encoding')).toBe(encoding);
  expect(response.headers.get('cache-control')).toContain('immutable');
  expect(await response.text()).toBe('start("a1")');
});

test.each([
  '/releases/summary/a1/missing.js',
  '/releases/shell/s1/index.html',
  '/v2/gv/nothing',
  '/logo.png',
])('%s is a 404 that nobody caches, never a page', async (path) => {
  const { status, body, headers } = await server.call(`GET ${path}`);
  expect([status, body.errorCode, headers.get('cache-control')]).toEqual([
    404,
    'NOT_FOUND',
    'no-store',
  ]);
});

test('an uploaded picture cannot be opened as a page', async () => {
  const { headers } = await server.call('GET /releases/summary/a1/art.svg');
  expect(headers.get('content-disposition')).toBe('attachment');
  expect(headers.get('content-security-policy')).toContain('sandbox');
});

test('a tab falls back on earlier releases, but never on one that was rolled back', async () => {
  for (const id of ['one', 'two', 'bad']) await deploy(makeBuild('guests', id));
  await asAdmin('POST /v2/releases/guests/rollback', {});
  await deploy(makeBuild('guests', 'preview'), { preview: true });
  await deploy(makeBuild('guests', 'three'));

  const offered = [];
  for (
    let release;
    (release = (await forTab(`&skip=${offered.map((id) => `guests_${id}`)}`)).releases.guests);
  ) {
    offered.push(release.id);
  }
  expect(offered).toEqual(['three', 'two', 'one']);
});

test('a canary goes to about its share of browsers, and they keep it as the share grows', async () => {
  await deploy(makeBuild('extras', 'old'));
  const browsers = Array.from({ length: 300 }, (_, index) => `gangway-browser=${index}`);
  async function onCanary() {
    const maps = [];
    for (const cookie of browsers) maps.push(await forTab('', cookie));
    return browsers.filter((_, index) => maps[index].releases.extras.id === 'new');
  }

  await deploy(makeBuild('extras', 'new'), { canary: 10 });
  const tenth = await onCanary();
  expect(tenth.length).toBeGreaterThan(15);
  expect(tenth.length).toBeLessThan(45);
  expect(await (await page(tenth[0])).text()).toContain('extras_new');
  expect((await page()).headers.get('set-cookie')).toMatch(/^gangway-browser=.*HttpOnly/);
  expect((await server.call('GET /releases/live.json')).body.extras.id).toBe('old');
  expect((await forTab('&skip=extras_new', tenth[0])).releases.extras.id).toBe('old');

  await deploy(makeBuild('extras', 'new'), { canary: 50 });
  expect(await onCanary()).toEqual(expect.arrayContaining(tenth));
  await asAdmin('POST /v2/releases/extras/rollback', {});
  expect((await forTab('', tenth[0])).releases.extras.id).toBe('old');
});

test('a preview link names one release, for a day, and is no key to anything else', async () => {
  const { previewUrl, live } = await deploy(makeBuild('summary', 'next'), { preview: true });
  const token = new URL(previewUrl).searchParams.get('preview');

  expect(live).toBe('a1');
  expect(await forTab(`&preview=${token}`)).toMatchObject({
    preview: { remote: 'summary', id: 'next' },
    releases: { summary: { id: 'next' } },
  });
  expect((await server.call('GET /v2/gv/booking', { token })).status).toBe(401);

  const [header, , signature] = token.split('.');
  const edited = Buffer.from(JSON.stringify({ remote: 'summary', id: 'a1' })).toString('base64url');
  expect((await forTab(`&preview=${header}.${edited}.${signature}`)).preview).toBeNull();
  server.passSeconds(24 * 3600);
  expect(await forTab(`&preview=${token}`)).toMatchObject({
    preview: null,
    releases: { summary: { id: 'a1' } },
  });
});

test('failures are counted, not kept, and hold nothing that a guest typed', async () => {
  const report = (id, message) =>
    server.call('POST /releases/failures', {
      body: { remote: 'summary', id, kind: 'render', message },
    });
  expect((await report('unknown', 'Error')).status).toBe(404);
  const statuses = [];
  for (let sent = 0; sent < 30; sent++) {
    statuses.push(
      (await report('a1', 'Error #310: \u001b[2J LD4410001 of ann@example.com')).status,
    );
  }

  expect(statuses.slice(-2)).toEqual([200, 429]);
  expect((await asAdmin('GET /v2/releases?remote=summary')).body.data[0].failures).toEqual([
    expect.objectContaining({
      id: 'a1',
      kind: 'render',
      count: 29,
      message: expect.stringMatching(/^Error #310: +\[2J … of …$/),
    }),
  ]);
});

test('a tab on an older shell is not handed a remote that needs the newer one', async () => {
  const provides = { ...makeBuild('shell', 's2').manifest.provides, platform: '1.5.0' };
  const requires = { ...makeBuild('summary', 'a2').manifest.requires, platform: '^1.5.0' };
  await deploy(makeBuild('shell', 's2', { provides }));
  await deploy(makeBuild('summary', 'a2', { requires }));

  expect(await (await page()).text()).toContain('summary_a2');
  expect((await forTab()).releases.summary.id).toBe('a1');
});
