import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { makeBuild, uploadOf } from '../../testing/builds';
import { startPostgres, type Postgres } from '../../testing/postgres';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { publishBuilds } from './publish-bundled';

let postgres: Postgres;
let servers: TestServer[];

beforeAll(async () => {
  postgres = await startPostgres();
  const DATABASE_URL = await postgres.createDatabase();
  servers = await Promise.all([
    startTestServer({ DATABASE_URL }),
    startTestServer({ DATABASE_URL }),
  ]);
  const bundled = [makeBuild('shell', 's1'), makeBuild('payments', 'p1')];
  await Promise.all(servers.map(({ context }) => publishBuilds(context, bundled)));
});
afterAll(async () => {
  await Promise.all(servers.map((server) => server.stop()));
  await postgres.remove();
});

const deploy = (server, build) =>
  server.call(`POST /v2/releases/${build.manifest.remote}`, {
    token: server.adminToken,
    body: uploadOf(build),
  });
const liveOn = async (server) => (await server.call('GET /releases/live.json')).body.payments.id;

test('a switch on one server is served by the other a second later', async () => {
  const [one, other] = servers;
  expect(await liveOn(other)).toBe('p1');
  await deploy(one, makeBuild('payments', 'p2'));
  expect(await liveOn(one)).toBe('p2');

  other.passSeconds(1);
  expect(await liveOn(other)).toBe('p2');
  expect((await other.call('GET /releases/payments/p2/entry.js')).text).toBe('start("p2")');
});

test('deploys at the same moment are all kept, in one order', async () => {
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  await Promise.all(ids.map((id, index) => deploy(servers[index % 2], makeBuild('guests', id))));

  const [report] = (
    await servers[0].call('GET /v2/releases?remote=guests', { token: servers[0].adminToken })
  ).body.data;
  expect([report.live, ...report.earlier].sort()).toEqual(ids);
  expect(report.history.map(({ id }) => id)).toEqual([report.live, ...report.earlier]);
});

test('of a shell and a remote that exclude each other, only one gets through the gate', async () => {
  const mounts = [{ remote: 'payments', module: './Page', paths: [] }];
  const answers = await Promise.all([
    deploy(servers[0], makeBuild('shell', 's2', { mounts })),
    deploy(servers[1], makeBuild('payments', 'p3', { exposes: {} })),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 409]);
});
