import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { request } from 'node:http';
import { makeBuild, uploadOf } from '../../testing/builds';
import { addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { publishBuilds } from './publish-bundled';

const DAY = 24 * 3600;
const { requires: RANGES } = makeBuild('any', 'any').manifest;
const mounting = (module) => ({ mounts: [{ remote: 'payments', module, paths: [] }] });

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
  await publishBuilds(server.context, [
    makeBuild('shell', 's1', mounting('./Page')),
    makeBuild('payments', 'p1'),
  ]);
});
afterAll(() => server.stop());

const call = (line, body?, token = server.adminToken) => server.call(line, { token, body });
const deploy = (build, options?, token?) =>
  call(`POST /v2/releases/${build.manifest.remote}`, uploadOf(build, options), token);
const rollBack = (remote, to?) => call(`POST /v2/releases/${remote}/rollback`, { to });
const promote = (remote, id) => call(`POST /v2/releases/${remote}/promote`, { id });
const report = async (remote) => (await call(`GET /v2/releases?remote=${remote}`)).body.data[0];
const live = async () =>
  Object.fromEntries(
    Object.entries((await server.call('GET /releases/live.json')).body).map(([remote, { id }]) => [
      remote,
      id,
    ]),
  );
const isServed = async (remote, id) =>
  (await server.call(`GET /releases/${remote}/${id}/entry.js`)).status === 200;

async function deployAll(remote, ...ids) {
  for (const id of ids) expect((await deploy(makeBuild(remote, id))).status).toBe(200);
}

test('each rollback takes one remote one step further back, and touches no other', async () => {
  await deployAll('steps', 'a', 'b', 'c');
  const others = await live();

  for (const id of ['b', 'a']) {
    await rollBack('steps');
    expect(await live()).toEqual({ ...others, steps: id });
  }
  expect((await rollBack('steps')).body.errorMessage).toBe(
    'steps has no earlier release to go back to.',
  );
  expect(await isServed('steps', 'c')).toBe(true);
  expect((await report('steps')).history.slice(0, 3)).toMatchObject([
    {
      action: 'rollback',
      id: 'a',
      detail: 'from b',
      actor: 'token 1 (admin-token file)',
      at: '2028-01-10T12:00:00.000Z',
    },
    { action: 'rollback', id: 'b' },
    { action: 'deploy', id: 'c' },
  ]);
});

test('ops go back several steps at once, and forward again only by promoting', async () => {
  await deployAll('leaps', 'a', 'b', 'c', 'd');
  expect((await rollBack('leaps', 'b')).body.data).toMatchObject({ live: 'b', changed: true });
  expect((await rollBack('leaps', 'd')).body.errorMessage).toMatch(/Promote it instead/);
  expect((await promote('leaps', 'z')).body.errorMessage).toBe('There is no release z of leaps.');

  await promote('leaps', 'd');
  expect(await report('leaps')).toMatchObject({ live: 'd', earlier: ['b', 'a'] });
});

test('a canary ends when it is promoted or rolled back', async () => {
  await deployAll('birds', 'a', 'b');
  await deploy(makeBuild('birds', 'c'), { canary: 10 });
  expect((await rollBack('birds')).body.data).toMatchObject({ live: 'b', canary: null });

  await deploy(makeBuild('birds', 'd'), { canary: 10 });
  expect((await promote('birds', 'd')).body.data).toMatchObject({ live: 'd', canary: null });
  expect((await deploy(makeBuild('birds', 'e'), { canary: 100 })).body.errorMessage).toMatch(
    /1 to 99/,
  );
});

test('repeating a deploy changes nothing, but its id cannot be given other content', async () => {
  await deployAll('twice', 'a', 'b');
  const before = await report('twice');

  expect((await deploy(makeBuild('twice', 'b'))).body.data.changed).toBe(false);
  const { status, body } = await deploy(makeBuild('twice', 'b', {}, { 'entry.js': 'other()' }));
  expect([status, body.errorMessage]).toEqual([409, expect.stringContaining('with other content')]);
  expect(await report('twice')).toEqual(before);
});

describe('a damaged upload is refused, and nothing of it is served', () => {
  const withFiles = (files) => makeBuild('payments', 'bad', {}, files);
  const changed = (change) => {
    const build = withFiles({ 'page.js': 'whole()' });
    change(build.files);
    return build;
  };

  test.each([
    ['does not match its hash', () => changed((files) => files.set('page.js', Buffer.from('who')))],
    ['page.js is missing', () => changed((files) => files.delete('page.js'))],
    ['not among the files', () => changed((files) => files.set('stray.js', Buffer.from('x')))],
    [
      'lazy.js is not among',
      () => makeBuild('payments', 'bad', { exposes: { './Page': ['lazy.js'] } }),
    ],
    ['plain file name', () => withFiles({ '../shell/main.js': 'x' })],
    ['file type', () => withFiles({ 'login.html': '<p>' })],
    ['limit of 25 MB', () => withFiles({ 'big.js': 'x'.repeat(25 * 1024 * 1024) })],
    [
      'limit of 500 files',
      () => withFiles(Object.fromEntries(Array.from({ length: 500 }, (_, n) => [`${n}.js`, '']))),
    ],
    ['container name', () => makeBuild('payments', 'bad', { container: 'payments_p1' })],
  ])('%s', async (cause, build) => {
    expect((await deploy(build())).body.errorMessage).toContain(cause);
    expect(await isServed('payments', 'bad')).toBe(false);
  });

  test('one that is cut halfway can be sent again', async () => {
    const build = makeBuild('cut', 'half');
    const body = JSON.stringify(uploadOf(build));
    const headers = {
      authorization: `Bearer ${server.adminToken}`,
      'content-type': 'application/json',
      'content-length': body.length,
    };
    const upload = request(`${server.url}/v2/releases/cut`, { method: 'POST', headers });
    upload.write(body.slice(0, body.length / 2), () => upload.destroy());
    await once(upload, 'error');

    expect(await isServed('cut', 'half')).toBe(false);
    expect((await deploy(build)).body.data).toMatchObject({ live: 'half', changed: true });
  });
});

test.each([
  [
    'needs platform ^2.0.0, but shell s1 has 1.4.0',
    { requires: { ...RANGES, platform: '^2.0.0' } },
  ],
  ['needs platform ^1.5.0', { requires: { ...RANGES, platform: '^1.5.0' } }],
  ['needs React ^20.0.0', { requires: { ...RANGES, react: '^20.0.0' } }],
  ['needs federation runtime ~2.10.0', { requires: { ...RANGES, runtime: '~2.10.0' } }],
  ['does not say which platform it needs', { requires: {} }],
  ['lacks ./Page, which shell s1 mounts', { exposes: {} }],
])('the gate refuses a release that %s', async (reason, manifest) => {
  for (const options of [{}, { canary: 10 }, { preview: true }]) {
    expect(
      (await deploy(makeBuild('payments', 'odd', manifest), options)).body.errorMessage,
    ).toContain(reason);
  }
  expect(await isServed('payments', 'odd')).toBe(false);
});

test('the gate checks a shell against every live remote, and promotions and rollbacks too', async () => {
  const newShell = makeBuild('shell', 's2', mounting('./Refund'));
  expect((await deploy(newShell)).body.errorMessage).toContain('payments p1 lacks ./Refund');
  const stranger = makeBuild('shell', 's3', {
    mounts: [{ remote: 'shop', module: './Page', paths: [] }],
  });
  expect((await deploy(stranger)).body.errorMessage).toContain(
    'mounts shop, which has no live release',
  );

  await deploy(makeBuild('payments', 'p2', { exposes: { './Page': [], './Refund': [] } }));
  expect((await deploy(newShell)).status).toBe(200);
  expect((await rollBack('payments')).body.errorMessage).toContain('payments p1 lacks ./Refund');
  expect((await promote('payments', 'p1')).body.errorCode).toBe('INCOMPATIBLE_RELEASE');

  await rollBack('shell');
  expect((await rollBack('payments')).body.data.live).toBe('p1');
});

test("a remote's token releases that remote, and can do nothing else", async () => {
  const { token } = (await call('POST /v2/office/tokens', { name: 'ci', remote: 'mine' })).body
    .data;
  expect((await deploy(makeBuild('mine', 'a'), {}, token)).status).toBe(200);
  expect(
    (await call('GET /v2/releases', undefined, token)).body.data.map(({ remote }) => remote),
  ).toEqual(['mine']);

  const disguised = await call(
    'POST /v2/releases/mine',
    uploadOf(makeBuild('payments', 'x')),
    token,
  );
  expect(disguised.body.errorMessage).toBe('This is a build of payments, not of mine.');
  const refused = [
    await deploy(makeBuild('shell', 'x'), {}, token),
    await call('POST /v2/releases/payments/rollback', {}, token),
    await call('POST /v2/releases/payments/promote', { id: 'p1' }, token),
    await call('GET /v2/releases?remote=payments', undefined, token),
    await deploy(makeBuild('mine', 'b'), {}, await tokenOf(server, await addUser(server))),
  ];
  expect(refused.map(({ status }) => status)).toEqual([403, 403, 403, 403, 403]);

  const { paths } = (await server.call('GET /openapi.json')).body;
  for (const [path, operations] of Object.entries(paths)) {
    for (const [method, operation] of Object.entries(operations)) {
      if (operation['x-allow'] === 'anyone' || path.startsWith('/v2/releases')) continue;
      const { status } = await call(
        `${method.toUpperCase()} ${path.replace(/{\w+}/g, '1')}`,
        undefined,
        token,
      );
      expect([path, status]).toEqual([path, 403]);
    }
  }
});

describe('starting the server', () => {
  const startWith = (remote, id, manifest?) =>
    publishBuilds(server.context, [makeBuild(remote, id, manifest)]);

  test('takes up its new builds, and keeps the old for open tabs', async () => {
    await startWith('bundled', 'a');
    await startWith('bundled', 'b');
    expect(await report('bundled')).toMatchObject({ live: 'b', earlier: ['a'] });
  });

  test('never undoes a deploy, even with new builds', async () => {
    await startWith('kept', 'a');
    await deployAll('kept', 'team');
    for (const id of ['a', 'b', 'c']) await startWith('kept', id);
    expect([(await live()).kept, await isServed('kept', 'c')]).toEqual(['team', true]);
  });

  test('never undoes a rollback, even when old and new servers take turns', async () => {
    await startWith('turns', 'a');
    await startWith('turns', 'b');
    await rollBack('turns');
    for (const id of ['b', 'a', 'b']) await startWith('turns', id);
    expect((await live()).turns).toBe('a');
  });

  test('never undoes a deploy that a later server has caught up with', async () => {
    await startWith('caught', 'a');
    await deployAll('caught', 'b');
    for (const id of ['b', 'a']) await startWith('caught', id);
    expect((await live()).caught).toBe('b');
  });

  test("takes up a new runtime once a team's release is out of its way", async () => {
    const own = await startTestServer();
    const { provides } = makeBuild('shell', 'any').manifest;
    const upgrade = [
      makeBuild('shell', 'new', { provides: { ...provides, runtime: '2.10.0' } }),
      makeBuild('payments', 'new', { requires: { ...RANGES, runtime: '~2.10.0' } }),
    ];
    const post = (path, body) =>
      own.call(`POST /v2/releases/${path}`, { token: own.adminToken, body });
    const liveIds = async () =>
      Object.values((await own.call('GET /releases/live.json')).body).map(({ id }) => id);
    try {
      await publishBuilds(own.context, [makeBuild('shell', 'old'), makeBuild('payments', 'old')]);
      await post('payments', uploadOf(makeBuild('payments', 'team')));
      await publishBuilds(own.context, upgrade);
      expect(await liveIds()).toEqual(['team', 'old']);

      await post('payments/promote', { id: 'old' });
      await publishBuilds(own.context, upgrade);
      expect(await liveIds()).toEqual(['new', 'new']);
    } finally {
      await own.stop();
    }
  });

  test('holds back builds that the gate refuses, and says why', async () => {
    await startWith('held', 'a');
    await startWith('held', 'b', { requires: { ...RANGES, platform: '^2.0.0' } });
    expect((await live()).held).toBe('a');
    expect(server.logs.join()).toContain('held b needs platform ^2.0.0');
  });
});

test('a deploy clears out releases that are neither recent nor among the last ten', async () => {
  const ids = Array.from({ length: 12 }, (_, n) => `r${n}`);
  await deployAll('old', ...ids);
  await deploy(makeBuild('old', 'preview'), { preview: true });
  server.passSeconds(29 * DAY);
  await deployAll('old', 'r11');
  expect((await report('old')).stored).toHaveLength(13);

  server.passSeconds(2 * DAY);
  await deployAll('old', 'r11');
  expect((await report('old')).stored.map(({ id }) => id).sort()).toEqual(ids.slice(1).sort());
});
