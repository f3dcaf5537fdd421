import { afterEach, expect, test } from '@jest/globals';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { releaseId } from './release-id';

const folders = [];
afterEach(() => folders.splice(0).forEach((folder) => rmSync(folder, { recursive: true })));

function idOf(files, label?) {
  const folder = mkdtempSync(join(tmpdir(), 'gangway-remote-'));
  folders.push(folder);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return releaseId(folder, join(folder, 'out'), label);
}

const SOURCE = { 'src/page.tsx': 'one' };

test('the same source has the same id in any folder, whatever its tests and old builds', () => {
  const clutter = { 'src/page.test.tsx': 'test', 'dist/page.js': 'old', 'out/page.js': 'old' };
  expect(idOf({ ...SOURCE, ...clutter })).toBe(idOf(SOURCE));
});

test('an edit, a new name and a label each make a new id', () => {
  const ids = [SOURCE, { 'src/page.tsx': 'two' }, { 'src/other.tsx': 'one' }].map((files) =>
    idOf(files),
  );
  expect(new Set(ids).size).toBe(3);
  expect(idOf(SOURCE, 'v2')).toMatch(/^v2-[0-9a-f]{12}$/);
});

test('a label that would not fit in a URL is refused', () => {
  expect(() => idOf(SOURCE, 'feature/pay')).toThrow('GANGWAY_RELEASE_LABEL');
});
