import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { mkdtemp, rm, symlink, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { makeBuild } from '../../testing/builds';
import { readBuild } from './read-build';

const build = makeBuild('payments', 'v2', {}, { 'page.js': 'whole()' });
let folder: string;
const at = (name) => join(folder, name);

beforeEach(async () => {
  folder = await mkdtemp(join(tmpdir(), 'gangway-build-'));
  for (const [name, content] of build.files) await writeFile(at(name), content);
  await writeFile(at('release.json'), JSON.stringify(build.manifest));
});
afterEach(() => rm(folder, { recursive: true }));

test("a build is read without an earlier build's leftovers", async () => {
  await writeFile(at('stale.js'), 'old()');
  await writeFile(at('.DS_Store'), '');
  expect([...(await readBuild(folder)).files.keys()]).toEqual(['entry.js', 'page.js']);
});

test.each([
  ['it has no release.json', () => rm(at('release.json'))],
  ['is not JSON', () => writeFile(at('release.json'), '{')],
  ['page.js is missing', () => rm(at('page.js'))],
  ['page.js does not match its hash', () => writeFile(at('page.js'), 'who')],
  ['notes.html is of a file type', () => writeFile(at('notes.html'), '')],
  [
    'could lead outside the release',
    () => rm(at('page.js')).then(() => symlink(at('entry.js'), at('page.js'))),
  ],
  [
    '../up.js must be a plain file name',
    () =>
      writeFile(
        at('release.json'),
        JSON.stringify({ ...build.manifest, files: { '../up.js': '' } }),
      ),
  ],
])('a folder is refused with: %s', async (cause, damage) => {
  await damage();
  await expect(readBuild(folder)).rejects.toThrow(cause);
});
