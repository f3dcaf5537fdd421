import { installDir } from '@gangway/server/cli';
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { create } from 'tar';
import { glob } from 'tinyglobby';

type Versions = Record<string, string>;

interface Package {
  files: string[];
  dependencies?: Versions;
  devDependencies?: Versions;
}

const KIT = join(installDir, 'kit/dist');
const OUR_TARBALL = /^gangway-.*\.tgz$/;

async function readPackage(file: string): Promise<Package> {
  return JSON.parse(await readFile(file, 'utf8')) as Package;
}

/** What `npm pack` would make of this installation, which may be an unpacked tarball itself. */
async function packGangway(): Promise<Buffer> {
  const { files } = await readPackage(join(installDir, 'package.json'));
  const names = await glob(['package.json', 'LICENSE', ...files], { cwd: installDir });
  const options = { cwd: installDir, prefix: 'package', gzip: true, portable: true, noMtime: true };
  return create(options, names.sort()).concat();
}

/**
 * Puts Gangway's packages in the project's `vendor` folder, and has `package.json` ask for them and for
 * the very versions of React and the tools that they were built with.
 */
export async function putKit(folder: string): Promise<void> {
  const file = join(folder, 'package.json');
  const project = existsSync(file) ? await readPackage(file) : undefined;
  if (!project?.dependencies?.['@gangway/shared']?.startsWith('file:')) {
    throw new Error(`${folder} is not a project that "gangway remote create" made.`);
  }
  const tarballs = {
    shared: await readFile(join(KIT, 'shared.tgz')),
    'test-kit': await readFile(join(KIT, 'test-kit.tgz')),
    portal: await packGangway(),
  };

  const vendor = join(folder, 'vendor');
  await mkdir(vendor, { recursive: true });
  for (const old of await readdir(vendor)) if (OUR_TARBALL.test(old)) await rm(join(vendor, old));
  async function place(part: keyof typeof tarballs) {
    // Under the same name, npm would go on installing the old one from its cache.
    const hash = createHash('sha256').update(tarballs[part]).digest('hex').slice(0, 8);
    await writeFile(join(vendor, `gangway-${part}-${hash}.tgz`), tarballs[part]);
    return `file:vendor/gangway-${part}-${hash}.tgz`;
  }

  const pinned = await readPackage(join(KIT, 'versions.json'));
  const updated = {
    ...project,
    dependencies: {
      ...project.dependencies,
      ...pinned.dependencies,
      '@gangway/shared': await place('shared'),
    },
    devDependencies: {
      ...project.devDependencies,
      ...pinned.devDependencies,
      '@gangway/test-kit': await place('test-kit'),
      gangway: await place('portal'),
    },
  };
  await writeFile(file, `${JSON.stringify(updated, null, 2)}\n`);
}
