import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { releaseTabs } from '../../records/releases/tables';
import { markTab } from '../../records/releases/tabs';
import { makeBuild, uploadOf } from '../../testing/builds';
import { addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { publishBuilds } from './publish-bundled';

let server: TestServer;
let guests: string[];
let admin;
let tabs = 0;

const asAdmin = (call, body?) => server.call(call, { token: server.adminToken, body });
const post = async (path, body) => (await asAdmin(`POST /v2/releases/${path}`, body)).body;
const deploy = (remote, id, options?) =>
  post(
    remote,
    uploadOf(
      makeBuild(remote, id, {}, { 'page.js': 'throw Error("Cannot pay for seats")' }),
      options,
    ),
  );
const report = async (remote) => (await asAdmin(`GET /v2/releases?remote=${remote}`)).body.data[0];
const tell = (token, event, tab = `tab${tabs++}`) =>
  server.call('POST /releases/reports', {
    token,
    body: { tab, events: [{ kind: 'error', message: 'Error: pay', ...event }] },
  });
const fail = (remote, id, tokens = guests) =>
  Promise.all(
    Array.from({ length: 10 }, (_, n) => tell(tokens[n % tokens.length], { remote, id })),
  );
const errorsAbout = (remote) =>
  server.logs
    .map((line) => JSON.parse(line))
    .filter((line) => line.level === 50 && line.remote === remote)
    .map(({ msg }) => msg);
const mailsAbout = async (remote) =>
  (
    await server.context.db.execute(
      `select data from pgboss.job where data->>'remote' = '${remote}'`,
    )
  ).rows;

async function withCanary(remote) {
  for (const id of ['old', 'live']) await deploy(remote, id);
  await deploy(remote, 'new', { canary: 10 });
}

beforeAll(async () => {
  server = await startTestServer();
  await publishBuilds(server.context, [makeBuild('shell', 's1')]);
  admin = await addUser(server, 'admin');
  guests = [];
  for (let n = 0; n < 3; n++) guests.push(await tokenOf(server, await addUser(server)));
  // Every token has run out, as it has for most guests whose shell is broken.
  server.passSeconds(3600);
});
afterAll(() => server.stop());

test('a failing canary ends itself once, says why, and needs force to be promoted', async () => {
  await withCanary('bad');
  await tell(guests[0], { remote: 'bad', id: 'live', kind: 'mount' });

  await fail('bad', 'new');

  const { history, ...state } = await report('bad');
  expect(state).toMatchObject({ live: 'live', canary: null, stopped: { id: 'new' } });
  expect(history.filter(({ action }) => action === 'stop')).toMatchObject([
    {
      id: 'new',
      detail: expect.stringMatching(
        /tabs failed, for 3 guests; on the live release, 0 of 1 tab failed/,
      ),
    },
  ]);
  expect(errorsAbout('bad')).toEqual(['a canary has ended itself']);
  expect(await mailsAbout('bad')).toHaveLength(1);
  expect((await server.relay.nextTo(admin.email)).text).toContain(`${server.url}/ops`);

  expect((await post('bad/promote', { id: 'new' })).errorMessage).toContain('--force');
  expect((await post('bad/promote', { id: 'new', force: true })).data.live).toBe('new');
});

test('a rollback that was meant for a canary which has ended itself leaves the live release', async () => {
  await withCanary('late');
  await fail('late', 'new');

  expect((await post('late/rollback', {})).data).toMatchObject({ live: 'live', changed: false });
  expect((await report('late')).stopped).toBeNull();
  expect((await deploy('late', 'new', { canary: 10 })).data.warning).toContain('ended itself');
  expect((await report('late')).health[0]).toMatchObject({
    role: 'canary',
    tabs: 0,
    verdict: 'not enough data',
  });
});

test('reports with no session, an API token or a session that has ended are listed, and end nothing', async () => {
  await withCanary('heard');
  const gone = await tokenOf(server, await addUser(server));
  const { sid: sessionId } = JSON.parse(atob(gone.split('.')[1]));
  await server.call('POST /v2/gv/end-session', { body: { sessionId } });

  await fail('heard', 'new', [undefined, 'forged', server.adminToken, gone]);

  expect(await report('heard')).toMatchObject({
    canary: { id: 'new' },
    health: [{ tabs: 0, failedSignedOutTabs: 10, verdict: 'not enough data' }, {}],
    failures: [{ count: 10 }],
  });
});

test('a failing live release is told of once, and stays live', async () => {
  for (const id of ['old', 'live']) await deploy('ill', id);

  await fail('ill', 'live');
  await fail('ill', 'live');

  expect(await report('ill')).toMatchObject({ live: 'live', health: [{ verdict: 'failing' }] });
  expect(errorsAbout('ill')).toEqual(['a live release is failing']);
  expect(await mailsAbout('ill')).toHaveLength(1);
  const { text } = await asAdmin('GET /metrics');
  expect(text).toContain('gangway_release_failing{remote="ill",release="live",role="live"} 1');
  expect(text).toContain(
    'gangway_release_failures{remote="ill",release="live",role="live",session="yes"} 20',
  );
  expect(text).toMatch(/_count\{method="POST",route="\/releases\/reports",status="200"\} \d+/);
});

test('two people who roll back from the same release go back one step', async () => {
  for (const id of ['a', 'b', 'c']) await deploy('both', id);

  const outcomes = await Promise.all([1, 2].map(() => post('both/rollback', { from: 'c' })));

  expect(outcomes.map(({ data }) => [data.live, data.changed]).sort()).toEqual([
    ['b', false],
    ['b', true],
  ]);
  expect((await deploy('both', 'c')).data.warning).toBe('both c was rolled back on 2028-01-10.');
  expect((await post('both/rollback', { from: 'typo' })).errorMessage).toBe(
    'There is no release typo of both.',
  );
});

test('a bad live release can be left while a canary runs', async () => {
  await withCanary('under');

  expect((await post('under/rollback', { from: 'live' })).data).toMatchObject({
    live: 'old',
    canary: null,
  });
});

test('failures are grouped, and keep no word that is not in the code', async () => {
  await deploy('words', 'live');
  const say = (message) => tell(guests[0], { remote: 'words', id: 'live', message });

  await say('Error: Cannot pay for Lena Marsh, LD4410001, lena@example.com, 091 234 567, peanuts');
  await say('Error: Cannot pay for Åsa Öberg');
  await say('Minified React error #310');

  expect(
    (await report('words')).failures.map(({ message, count }) => `${count} ${message}`).sort(),
  ).toEqual(['1 Minified React error #310', '2 Error: Cannot pay for …']);
});

test("a flood is stored within bounds, and does not push out a guest's report", async () => {
  await deploy('flood', 'live');
  const release = { remote: 'flood', id: 'live' };
  const { db, now } = server.context;
  await tell(guests[0], { ...release, kind: 'mount' });

  for (let n = 0; n < 40; n++) await tell(undefined, { ...release, message: `#${n}` });
  for (let n = 0; n < 1500; n++)
    await markTab(db, { remote: 'flood', releaseId: 'live', tab: `f${n}`, marks: [], at: now() });
  await tell(guests[1], { ...release, message: 'Cannot pay' });

  const { failures, health } = await report('flood');
  expect(failures).toHaveLength(22);
  expect(failures).toContainEqual(expect.objectContaining({ message: 'Cannot pay' }));
  expect(health[0]).toMatchObject({ tabs: 2, signedOutTabs: 1000 });
  expect(
    (await db.select().from(releaseTabs)).filter(({ remote }) => remote === 'flood').length,
  ).toBeLessThanOrEqual(1202);
});

test('a source map names the place, and is not served', async () => {
  const map = JSON.stringify({
    version: 3,
    sources: ['src/pay.tsx'],
    names: [],
    mappings: 'AAAA,UAMA',
  });
  const upload = (text) =>
    post(
      'maps',
      uploadOf(makeBuild('maps', 'live', { commit: 'abc1234' }), {
        sourceMaps: { 'entry.js': btoa(text) },
      }),
    );
  expect((await upload('{')).errorMessage).toContain('entry.js.map is not the source map');
  await upload(map);

  await tell(guests[0], {
    remote: 'maps',
    id: 'live',
    frames: ['../secret.js:1:1', 'entry.js:1:12'],
  });

  expect(await report('maps')).toMatchObject({
    failures: [{ place: 'src/pay.tsx:7' }],
    health: [{ commit: 'abc1234' }],
  });
  expect((await server.call('GET /releases/maps/live/entry.js.map')).status).toBe(404);
  expect(
    (await post('maps', uploadOf(makeBuild('maps', 'live', { commit: 'def5678' })))).data.changed,
  ).toBe(false);
});

test('deploying the live release again, as after a revert, clears the alarm', async () => {
  await withCanary('revert');
  await fail('revert', 'new');

  await deploy('revert', 'live', { canary: 10 });

  expect((await report('revert')).stopped).toBeNull();
});

test("a shell's canary ends when remotes fail inside it, and the live shell is not blamed for that", async () => {
  await deploy('caller', 'live');
  const failWithin = async (withinShell, message) => {
    for (const token of [...guests, ...guests])
      await tell(token, { remote: 'caller', id: 'live', withinShell, message });
  };
  await post('shell', uploadOf(makeBuild('shell', 's2'), { canary: 10 }));

  await failWithin('s2', 'Cannot pay');
  await failWithin('s1', 'Error: seats');

  expect(await report('shell')).toMatchObject({
    stopped: { id: 's2' },
    health: [{}, { id: 's1', failedTabs: 0 }],
  });
});
