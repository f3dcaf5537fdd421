import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { makeBuild, uploadOf } from '../../testing/builds';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { publishBuilds } from './publish-bundled';
import { SERVER_CALLS } from './server-calls';

const IN_BOOKING = '/booking/:reference';
let server: TestServer;

const withPages = (remote, id, ...paths) =>
  makeBuild(remote, id, {
    format: 2,
    pages: paths.map((path) => ({ path, module: './Page', title: id })),
  });
const post = async (path, body?) =>
  (await server.call(`POST /v2/releases/${path}`, { token: server.adminToken, body })).body;
const deploy = (build, options?) => post(build.manifest.remote, uploadOf(build, options));
const forTab = async (query = '', cookie = '') =>
  (await server.call(`GET /releases/for-tab.json?shell=s1${query}`, { headers: { cookie } })).body
    .releases;

beforeAll(async () => {
  server = await startTestServer();
  const page = '<head><script defer src=/releases/shell/s1/main.js></script></head>';
  const mounts = [{ remote: 'dialogs', module: './Page', paths: [] }];
  await publishBuilds(server.context, [
    makeBuild('shell', 's1', { format: 2, mounts }, { 'index.html': page, 'main.js': 'run()' }),
    makeBuild('dialogs', 'd1'),
    makeBuild('extras', 'old', { exposes: { './Extras': [] } }),
    withPages('kit-list', 'k1', `${IN_BOOKING}/kit/:item`, '/crew/:name'),
  ]);
});
afterAll(() => server.stop());

test('a declared page comes with the release map, and is preloaded at its address', async () => {
  expect((await forTab())['kit-list'].pages).toMatchObject([
    { path: `${IN_BOOKING}/kit/:item` },
    {},
  ]);
  const preloads = async (path) =>
    [...(await server.call(`GET ${path}`)).text.matchAll(/"preload".*?releases\/(.*?)\//g)].map(
      ([, name]) => name,
    );

  expect(await preloads('/booking/AZ-1/kit/7')).toEqual(['kit-list']);
  expect(await preloads('/booking/AZ-1/services')).toEqual(['extras']);
  expect(await preloads('/booking/AZ-1/kit')).toEqual([]);
});

test("the shell's own script is checked against its hash", async () => {
  const { files } = await server.context.releases.manifest('shell', 's1');

  expect((await server.call('GET /')).text).toContain(`main.js integrity="${files['main.js']}"`);
});

test.each([
  [`${IN_BOOKING}/services`, `collides with ${IN_BOOKING}/services of extras`],
  [`${IN_BOOKING}/kit/new`, `collides with ${IN_BOOKING}/kit/:item of kit-list`],
  ['/crew/:id', 'collides with /crew/:name of kit-list'],
  ...[
    `${IN_BOOKING}/landing`,
    `${IN_BOOKING}/:page`,
    '/booking/shop',
    '/auth/shop',
    '/office',
    '/ops',
    '/v3/shop',
    '/healthz',
    '/:any',
  ].map((path) => [path, 'is reserved']),
])('a page at %s is refused: it %s', async (path, reason) => {
  for (const options of [{}, { preview: true }, { canary: 10 }]) {
    expect((await deploy(withPages('shop', 'odd', path), options)).errorMessage).toContain(
      `shop odd declares ${path}, which ${reason}`,
    );
  }
});

test('a release cannot drop a page that mail links to', async () => {
  expect(
    (await deploy(withPages('extras', 'moved', `${IN_BOOKING}/treats`))).errorMessage,
  ).toContain(`extras moved has no page at ${IN_BOOKING}/services`);
});

test('a first release can be a preview, and then a canary that only some browsers know of', async () => {
  const build = withPages('first', 'f1', `${IN_BOOKING}/first`);
  const { previewUrl } = (await deploy(build, { preview: true })).data;
  const token = new URL(previewUrl).searchParams.get('preview');
  expect([(await forTab(`&preview=${token}`)).first.id, (await forTab()).first]).toEqual([
    'f1',
    undefined,
  ]);

  const seen = async () => {
    const maps = Array.from({ length: 30 }, (_, n) => forTab('', `gangway-browser=${n}`));
    return new Set((await Promise.all(maps)).map(({ first }) => first?.id));
  };
  expect((await deploy(build, { canary: 50 })).data).toMatchObject({ live: null, changed: true });
  expect(await seen()).toEqual(new Set(['f1', undefined]));
  expect((await deploy(withPages('second', 's', `${IN_BOOKING}/first`))).errorMessage).toContain(
    'collides',
  );

  expect((await post('first/rollback', {})).data).toMatchObject({ live: null, canary: null });
  expect(await seen()).toEqual(new Set([undefined]));
  await post('first/promote', { id: 'f1' });
  expect(await seen()).toEqual(new Set(['f1']));
});

test('a withdrawn remote is gone, through a restart too, until it is deployed again', async () => {
  const bundled = withPages('gone', 'g1', '/gone');
  await publishBuilds(server.context, [bundled]);
  await deploy(withPages('gone', 'g2', '/gone'), { canary: 99 });

  expect((await post('gone/withdraw')).data).toMatchObject({
    id: 'g1',
    live: null,
    canary: null,
    changed: true,
  });
  expect((await post('gone/withdraw')).data.changed).toBe(false);
  await publishBuilds(server.context, [withPages('gone', 'g3', '/gone')]);
  expect(await forTab()).not.toHaveProperty('gone');
  expect((await server.call('GET /releases/live.json')).body).not.toHaveProperty('gone');
  expect((await server.call('GET /releases/gone/g1/entry.js')).status).toBe(200);

  await deploy(bundled);
  expect((await forTab()).gone.id).toBe('g1');
});

test.each(['shell', 'dialogs', 'extras'])('%s cannot be withdrawn', async (remote) => {
  expect((await post(`${remote}/withdraw`)).errorMessage).toContain(
    `${remote} cannot be withdrawn`,
  );
});

test('a release that makes a call which the server lacks is refused by its name', async () => {
  const calls = ['GET /v2/gv/booking/:ref', 'PUT /v2/gv/summary', 'GET /v2/gv/weather'];

  expect((await deploy(makeBuild('caller', 'c1', { format: 2, calls }))).errorMessage).toBe(
    'Refused as incompatible: caller c1 calls PUT /v2/gv/summary, which this server lacks; caller c1 calls GET /v2/gv/weather, which this server lacks.',
  );
});

test('the server has every call that the gate vouches for', async () => {
  const { paths } = (await server.call('GET /openapi.json')).body;
  const isServed = ([method, path]) =>
    paths[path.replace(/:(\w+)/g, '{$1}')]?.[method.toLowerCase()];

  expect(SERVER_CALLS.length).toBeGreaterThan(50);
  expect(SERVER_CALLS.filter((call) => !isServed(call.split(' ')))).toEqual([]);
});
