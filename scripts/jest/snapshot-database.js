// PGlite takes seconds to make a database and a moment to open a copy, so tests copy this one.
import { PGlite } from '@electric-sql/pglite';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename } from 'node:fs/promises';
import { join } from 'node:path';

const root = join(import.meta.dirname, '..', '..');

export default async function snapshotDatabase() {
  const manifest = join(root, 'node_modules/@electric-sql/pglite/package.json');
  const { version } = JSON.parse(await readFile(manifest, 'utf8'));
  const dataDir = join(root, '.cache', `blank-data-${version}`);
  if (!existsSync(dataDir)) {
    const draft = `${dataDir}.${process.pid}`;
    await mkdir(draft, { recursive: true });
    await (await PGlite.create(join(draft, 'database'))).close();
    await rename(draft, dataDir);
  }
  process.env.GANGWAY_TEST_BLANK_DATA = dataDir;
}
