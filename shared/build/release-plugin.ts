import { readFile, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Compilation, WebpackPluginFunction } from 'webpack';
import type { ReleaseManifest } from '../contract';
import { integrityOf } from './integrity-plugin';

const MANIFEST = 'release.json';

/** The name of the chunk group in which an exposed module is built. */
export function chunkNameOf(module: string): string {
  return module.replace('./', '');
}

async function hashFiles(folder: string): Promise<ReleaseManifest['files']> {
  const files: ReleaseManifest['files'] = {};
  for (const name of (await readdir(folder)).filter((file) => file !== MANIFEST).sort()) {
    files[name] = integrityOf(await readFile(join(folder, name)));
  }
  return files;
}

function filesOf(compilation: Compilation, module: string): string[] {
  return compilation.namedChunkGroups.get(chunkNameOf(module))?.getFiles() ?? [];
}

/** Writes `release.json` beside the build's files once they are on disk. */
export function writeReleaseManifest(
  release: Omit<ReleaseManifest, 'format' | 'exposes' | 'files'>,
  modules: string[],
): WebpackPluginFunction {
  return (compiler) => {
    compiler.hooks.afterEmit.tapPromise('release-manifest', async (compilation) => {
      const manifest: ReleaseManifest = {
        format: 1,
        ...release,
        exposes: Object.fromEntries(modules.map((name) => [name, filesOf(compilation, name)])),
        files: await hashFiles(compiler.outputPath),
      };
      await writeFile(
        join(compiler.outputPath, MANIFEST),
        `${JSON.stringify(manifest, null, 2)}\n`,
      );
    });
  };
}
