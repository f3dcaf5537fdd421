import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';

export const ROOT = join(import.meta.dirname, '..');

type Edits = Record<string, [before: string | RegExp, after: string]>;

export interface Built {
  id: string;
  folder: string;
}

/** Really builds a copy of a workspace with some edits. It is inside the checkout, to find its packages. */
export async function buildCopy(
  workspace: string,
  label: string,
  edits: Edits = {},
): Promise<Built> {
  await mkdir(join(ROOT, '.cache'), { recursive: true });
  const copy = await mkdtemp(join(ROOT, '.cache', 'build-'));
  const sources = ['package.json', 'webpack.config.js', 'src', 'locales'];
  for (const name of sources.filter((each) => existsSync(join(ROOT, workspace, each)))) {
    await cp(join(ROOT, workspace, name), join(copy, name), { recursive: true });
  }
  for (const [name, [before, after]] of Object.entries(edits)) {
    const source = await readFile(join(copy, name), 'utf8');
    const edited = source.replace(before, after);
    if (edited === source) throw new Error(`${workspace}/${name} no longer holds ${before}.`);
    await writeFile(join(copy, name), edited);
  }

  const webpack = join(ROOT, 'node_modules/webpack/bin/webpack.js');
  await promisify(execFile)(process.execPath, [webpack], {
    cwd: copy,
    env: { GANGWAY_RELEASE_LABEL: label },
  }).catch(async (error) => {
    await rm(copy, { recursive: true });
    throw error;
  });
  const folder = join(copy, 'dist');
  return { folder, id: JSON.parse(await readFile(join(folder, 'release.json'), 'utf8')).id };
}

export function removeCopy({ folder }: Built) {
  return rm(join(folder, '..'), { recursive: true });
}
