import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { createHash } from 'node:crypto';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { startTestServer, type TestServer } from '../testing/test-server';
import { publishBuild } from './publish-bundled';
import { liveReleases } from './tables';

let server: TestServer;

async function makeBuild(remote, id, files, manifest = {}) {
  const folder = await mkdtemp(join(server.portal.settings.dataDir, 'build-'));
  const hashes = {};
  for (const [name, content] of Object.entries(files)) {
    await writeFile(join(folder, name), content);
    hashes[name] = `sha384-${createHash('sha384').update(content).digest('base64')}`;
  }
  const blank = { format: 1, exposes: {}, requires: {}, provides: {}, mounts: [] };
  const names = { remote, id, container: `${remote}_${id}`, entry: Object.keys(files)[0] };
  await writeFile(
    join(folder, 'release.json'),
    JSON.stringify({ ...blank, ...names, files: hashes, ...manifest }),
  );
  return folder;
}

const publish = async (...build) => publishBuild(server.portal, await makeBuild(...build));
const pointerOf = async (remote) =>
  (await server.portal.db.query.liveReleases.findFirst({ where: eq(liveReleases.remote, remote) }))
    ?.releaseId;

beforeAll(async () => {
  server = await startTestServer();
  const mounts = [
    { remote: 'summary', module: './Summary', paths: ['/booking/:reference/summary'] },
  ];
  await publish('shell', 's1', { 'index.html': '<head></head><body>Frame</body>' }, { mounts });
  await publish(
    'summary',
    'a1',
    { 'entry.js': 'start()', 'page.css': 'p{}' },
    { exposes: { './Summary': ['page.css'] } },
  );
});
afterAll(() => server.stop());

test('a page comes with the release map, and preloads only its own remote', async () => {
  const live = (await server.call('GET /releases/live.json')).body;
  const page = (await server.call('GET /booking/AZ-1/summary?from=mail')).text;

  expect(live.summary).toEqual({
    id: 'a1',
    container: 'summary_a1',
    entry: '/releases/summary/a1/entry.js',
  });
  expect(page).toContain(JSON.stringify(live));
  expect(page).toContain('<link rel="preload" as="script" href="/releases/summary/a1/entry.js">');
  expect(page).toContain('<link rel="preload" as="style" href="/releases/summary/a1/page.css">');
  expect((await server.call('GET /auth/login')).text).not.toContain('preload');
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
  expect(await response.text()).toBe('start()');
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

test('an upgrade goes live, and a tab from before it still gets its files', async () => {
  await publish('guests', 'old', { 'entry.js': 'old()' });
  await publish('guests', 'new', { 'entry.js': 'new()' });

  expect(await pointerOf('guests')).toBe('new');
  expect((await server.call('GET /releases/guests/old/entry.js')).text).toBe('old()');
});

test('a restart leaves alone a pointer that someone has moved', async () => {
  await publish('extras', 'one', { 'entry.js': 'one()' });
  await publish('extras', 'two', { 'entry.js': 'two()' });
  await server.portal.db
    .update(liveReleases)
    .set({ releaseId: 'one' })
    .where(eq(liveReleases.remote, 'extras'));

  await publish('extras', 'two', { 'entry.js': 'two()' });
  expect(await pointerOf('extras')).toBe('one');
});

test('nothing of a damaged build is published', async () => {
  const folder = await makeBuild('office', 'cut', { 'entry.js': 'whole()', 'page.js': 'whole()' });
  await writeFile(join(folder, 'page.js'), 'who');

  await expect(publishBuild(server.portal, folder)).rejects.toThrow(
    /page.js does not match its hash/,
  );
  expect((await server.call('GET /releases/office/cut/entry.js')).status).toBe(404);
  expect(await pointerOf('office')).toBeUndefined();
});
