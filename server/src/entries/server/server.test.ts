import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { PASSWORD, addUser } from '../../testing/fixtures';
import { makeDataDir, startTestServer } from '../../testing/test-server';
import { openContext } from './open-context';

let dataDir: string;
beforeAll(async () => {
  dataDir = await makeDataDir();
});
afterAll(() => rm(dataDir, { recursive: true }));

test('a second server is kept off a folder in use, and the demo off a real database', async () => {
  const server = await startTestServer({ GANGWAY_DATA_DIR: dataDir });
  const { settings, log } = server.context;

  await expect(openContext(settings, { purpose: 'production', log })).rejects.toThrow(
    `Another Gangway is using ${dataDir}`,
  );
  await server.stop();
  await expect(openContext(settings, { purpose: 'demo', log })).rejects.toThrow(
    'The demo runs only on an empty or demo database',
  );
});

test('a guest whose request is under way when the server stops is still answered', async () => {
  const server = await startTestServer({ GANGWAY_DATA_DIR: dataDir });
  const { email } = await addUser(server);
  // The server's "continue" proves that the request has arrived, while its body has not.
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const signIn = request(`${server.url}/v2/gv/login`, { method: 'POST', headers });
  await once(signIn, 'continue');

  const stopping = server.stop();
  signIn.end(JSON.stringify({ email, password: PASSWORD }));
  const [response] = await once(signIn, 'response');

  expect(await json(response)).toMatchObject({ result: 1 });
  await stopping;
  await expect(server.call('GET /healthz')).rejects.toThrow('fetch failed');
});
