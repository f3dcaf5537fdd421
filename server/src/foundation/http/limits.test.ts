import { importPaths } from '@gangway/shared/contract';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { startTestServer, type TestServer } from '../../testing/test-server';

const MB = 2 ** 20;

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

/** Sends the start of a body and never its end, so an answer proves that the server did not wait. */
async function answerTo(path, start, headers = {}) {
  const authorization = `Bearer ${server.adminToken}`;
  const upload = request(server.url + path, {
    method: 'POST',
    headers: { authorization, 'content-type': 'application/json', ...headers },
  });
  upload.write(start);
  const [response] = await once(upload, 'response');
  const { errorMessage } = await json(response);
  upload.on('error', () => undefined).destroy();
  return [response.statusCode, errorMessage];
}

test.each([
  ['a JSON body', '1 MB', '/v2/gv/login', MB + 1],
  ['a bookings file', '50 MB', importPaths.bookings, 50 * MB + 1],
  ['a catalogue', '50 MB', importPaths.catalogue, 50 * MB + 1],
  // Its files travel in base64.
  ['a release', '25 MB', '/v2/releases/payments', 35 * MB],
])('%s over %s is refused from its stated length', async (_what, limit, path, bytes) => {
  expect(await answerTo(path, '{', { 'content-length': bytes })).toEqual([
    413,
    expect.stringContaining(`over the limit of ${limit}`),
  ]);
});

test('a body of no stated length is refused as it passes the limit', async () => {
  expect(await answerTo('/v2/gv/login', ' '.repeat(MB + 1))).toEqual([
    413,
    expect.stringContaining('over the limit of 1 MB'),
  ]);
});
