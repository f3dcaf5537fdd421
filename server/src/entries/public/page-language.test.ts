import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { installDir } from '../../foundation/install-dir';
import { makeBuild } from '../../testing/builds';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { publishBuilds } from '../../workflows/releases/publish-bundled';
import { TEXTS_WITHOUT_CATALOGUE } from './page-language';

let server: TestServer;
const read = (path: string) => readFileSync(join(installDir, path), 'utf8');
const get = async (path: string, headers = {}) =>
  (await fetch(server.url + path, { headers })).text();

beforeAll(async () => {
  server = await startTestServer();
  const mounts = [{ remote: 'summary', module: './Page', paths: ['/booking/:reference/summary'] }];
  const [words, file] = [{ './de-po': ['de-po.js'] }, { 'de-po.js': 'words()' }];
  // Without quotes, as the build leaves it.
  const page = `<html lang=en><head></head>${/<noscript>.*/.exec(read('shell/src/index.html'))[0]}`;
  await publishBuilds(server.context, [
    makeBuild('shell', 's1', { mounts, exposes: words }, { ...file, 'index.html': page }),
    makeBuild('summary', 'a1', { exposes: { './Page': [], ...words } }, file),
  ]);
});
afterAll(() => server.stop());

test("a page starts in the link's language, else the last one, else the browser's", async () => {
  const languageAt = async (path, headers) => /lang="?(\w+)/.exec(await get(path, headers))[1];
  const browser = { 'accept-language': 'fr, de-CH;q=0.8, en;q=0.5' };
  const returning = { ...browser, cookie: 'gangway-language=en' };
  expect(await languageAt('/booking', {})).toBe('en');
  expect(await languageAt('/booking?lang=xx', browser)).toBe('de');
  expect(await languageAt('/booking', returning)).toBe('en');
  expect(await languageAt('/booking?lang=de', returning)).toBe('de');
  expect(await languageAt('/office?lang=de', browser)).toBe('en');
});

test('a guest preloads and keeps the words of their own language alone', async () => {
  for (const path of ['/booking/AZ-1/summary', '/releases/offline.json']) {
    const german = await get(path, { cookie: 'gangway-language=de' });
    expect(german).toContain('/releases/shell/s1/de-po.js');
    expect(german).toContain('/releases/summary/a1/de-po.js');
    expect(await get(path)).not.toContain('de-po.js');
  }
});

test('a page brings the texts that must show with no catalogue', async () => {
  const page = await get('/?lang=de');
  expect(page).toContain('<noscript>Diese Seite braucht JavaScript.');
  expect(page).toContain('"This browser is too old":"Dieser Browser ist zu alt"');
  const sources = ['shell/src/index.html', 'shell/src/old-browser.ts', 'server/browser/apology.ts']
    .map(read)
    .join();
  expect(TEXTS_WITHOUT_CATALOGUE.filter((text) => !sources.includes(text))).toEqual([]);
});
