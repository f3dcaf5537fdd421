// Loading the server and seeding take seconds, so one process does both once and serves every test.
import { startDemo } from '@gangway/demo/start';
import { rmSync } from 'node:fs';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../../scripts/free-port.js';

const folder = await mkdtemp(join(tmpdir(), 'gangway-kit-'));
process.on('exit', () => rmSync(folder, { recursive: true, force: true }));
for (const event of ['disconnect', 'SIGINT', 'SIGTERM']) process.on(event, () => process.exit());

async function startOnCopy(source: string | undefined) {
  const dataDir = await mkdtemp(join(folder, 'data-'));
  if (source) await cp(source, dataDir, { recursive: true });
  const port = await freePort();
  const settings = {
    PORT: String(port),
    // jsdom's origin, so that links in mail lead to the page under test.
    PUBLIC_URL: 'http://localhost',
    GANGWAY_DATA_DIR: dataDir,
    LOG_LEVEL: 'error',
  };
  const { stop } = await startDemo(settings, { servesBuilds: false });
  return { url: `http://127.0.0.1:${port}`, dataDir, stop };
}

const seeded = await startOnCopy(process.env.GANGWAY_TEST_BLANK_DATA);
await seeded.stop();

let running: typeof seeded | undefined;

async function replaceServer() {
  const last = running;
  const retiring = last?.stop().then(() => rm(last.dataDir, { recursive: true }));
  [running] = await Promise.all([startOnCopy(seeded.dataDir), retiring]);
  process.send?.(running.url);
}

process.on('message', () => void replaceServer());
