// Loading the server and seeding take seconds, so one process does both once and serves every test.
import { startDemo } from '@gangway/demo/start';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../../scripts/free-port.js';
import { rememberData } from './remember-data';

const dataDir = mkdtempSync(join(tmpdir(), 'gangway-kit-'));
process.on('exit', () => rmSync(dataDir, { recursive: true, force: true }));
for (const event of ['disconnect', 'SIGINT', 'SIGTERM']) process.on(event, () => process.exit());

const blank = process.env.GANGWAY_TEST_BLANK_DATA;
if (blank) cpSync(blank, dataDir, { recursive: true });
const port = await freePort();
const settings = {
  PORT: String(port),
  // jsdom's origin, so that links in mail lead to the page under test.
  PUBLIC_URL: 'http://localhost',
  GANGWAY_DATA_DIR: dataDir,
  LOG_LEVEL: 'error',
};
const { db } = await startDemo(settings, { servesBuilds: false });
const restoreData = await rememberData(db);

process.on(
  'message',
  () => void restoreData().then(() => process.send?.(`http://127.0.0.1:${port}`)),
);
