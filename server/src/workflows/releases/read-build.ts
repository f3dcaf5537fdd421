import { releaseManifestSchema, type ReleaseManifest } from '@gangway/shared/contract';
import { lstat, readFile, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { badBuild, checkBuild, checkFileType, checkSize, sourceMapName, type Build } from './build';

const MANIFEST = 'release.json';

async function readManifest(folder: string): Promise<ReleaseManifest> {
  const path = join(folder, MANIFEST);
  const text = await readFile(path, 'utf8').catch(() => {
    throw badBuild(`${folder} is not a build: it has no ${MANIFEST}.`);
  });
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw badBuild(`${path} is not JSON.`);
  }
  const { data, error } = releaseManifestSchema.safeParse(json);
  if (data) return data;
  const problems = error.issues.map((issue) => `${issue.path.join(' ')} ${issue.message}`);
  throw badBuild(`${path} is not valid: ${problems.join('; ')}.`);
}

async function readFiles(names: string[], pathOf: (name: string) => string) {
  const sizes = await Promise.all(
    names.map(async (name) => {
      const stats = await lstat(pathOf(name));
      if (stats.isFile()) return stats.size;
      throw badBuild(`${pathOf(name)} is not a plain file, and could lead outside the release.`);
    }),
  );
  checkSize(sizes);
  const files = new Map<string, Buffer>();
  for (const name of names) files.set(name, await readFile(pathOf(name)));
  return files;
}

/** Reads and checks a build's folder. Files left there by an earlier build are passed over. */
export async function readBuild(folder: string): Promise<Build> {
  const manifest = await readManifest(folder);
  const present = (await readdir(folder)).filter(
    (name) => !name.startsWith('.') && name !== MANIFEST,
  );
  for (const name of present) if (!name.endsWith('.map')) checkFileType(name, manifest);

  const names = present.filter((name) => Object.hasOwn(manifest.files, name));
  const mapped = names.filter((name) => present.includes(sourceMapName(name)));
  const build = {
    manifest,
    files: await readFiles(names, (name) => join(folder, name)),
    sourceMaps: await readFiles(mapped, (name) => join(folder, sourceMapName(name))),
  };
  checkBuild(build);
  return build;
}
