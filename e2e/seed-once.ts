import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Demo } from './demo';

/** A first start takes seconds, so it happens once and each test runs on a copy of its folder. */
export default async function seedOnce() {
  const dataDir = await mkdtemp(join(tmpdir(), 'gangway-seeded-'));
  await (await Demo.start(dataDir)).stop();
  process.env.GANGWAY_TEST_SEEDED_DATA = dataDir;
  return () => rm(dataDir, { recursive: true });
}
