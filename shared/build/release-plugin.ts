import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Compilation, WebpackPluginFunction } from 'webpack';
import type { ReleaseManifest } from '../contract';
import { CURRENCIES } from '../domain';
import { addChunkHashes, checkChunks, integrityOf } from './integrity-plugin';
import { HASH_PLACEHOLDER, releaseHash } from './release-id';
import { watchCalls } from './used-calls';

const NAME = 'release';
const MANIFEST = 'release.json';
const TEXT_FILE = /\.(js|css|html|map)$/;
const isSourceMap = (name: string) => name.endsWith('.map');

type Described = Omit<ReleaseManifest, 'files'>;

interface Parts {
  /** The exposed modules. */
  modules: string[];
  /** The script that loads the chunks. */
  script: string;
  /** What an earlier compiler has put in the folder. */
  otherFiles?: string[];
}

/** The name of the chunk group in which an exposed module is built. */
export function chunkNameOf(module: string): string {
  return module.replace('./', '');
}

function filesOf(compilation: Compilation, module: string): string[] {
  return compilation.namedChunkGroups.get(chunkNameOf(module))?.getFiles() ?? [];
}

/** Works the release's hash out, and puts it wherever its placeholder stands. */
function seal(compilation: Compilation, draft: Described, otherFiles: string[]): Described {
  const { outputPath, webpack } = compilation.compiler;
  const assets = compilation.getAssets();
  const hash = releaseHash(draft, [
    ...assets
      .filter(({ name }) => !isSourceMap(name))
      .map(({ name, source }): [string, Buffer] => [name, source.buffer()]),
    ...otherFiles.map((name): [string, Buffer] => [name, readFileSync(join(outputPath, name))]),
  ]);
  const fill = (text: string) => text.replaceAll(HASH_PLACEHOLDER, hash);
  for (const { name, source } of assets.filter((asset) => TEXT_FILE.test(asset.name))) {
    compilation.updateAsset(name, new webpack.sources.RawSource(fill(source.buffer().toString())));
  }
  return { ...draft, id: fill(draft.id), container: fill(draft.container) };
}

function writeManifest(folder: string, release: Described): void {
  const hashes = readdirSync(folder)
    .filter((name) => name !== MANIFEST && !isSourceMap(name))
    .sort()
    .map((name) => [name, integrityOf(readFileSync(join(folder, name)))] as const);
  const git = spawnSync('git', ['rev-parse', '--verify', '--quiet', 'HEAD'], { encoding: 'utf8' });
  const commit = git.status === 0 ? git.stdout.trim() : undefined;
  const manifest: ReleaseManifest = { ...release, commit, files: Object.fromEntries(hashes) };
  writeFileSync(join(folder, MANIFEST), `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Makes a release of a build: gives it its id and its hashes, and writes `release.json`. */
export function makeRelease(
  declared: Omit<Described, 'format' | 'exposes' | 'calls' | 'currencies'>,
  { modules, script, otherFiles = [] }: Parts,
): WebpackPluginFunction {
  return ({ hooks, webpack }) => {
    let release: Described;
    hooks.thisCompilation.tap(NAME, (compilation, { normalModuleFactory }) => {
      const usedCalls = watchCalls(compilation, normalModuleFactory);
      checkChunks(compilation, declared.container);
      // After minifying, when the files are final.
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
      compilation.hooks.processAssets.tap({ name: NAME, stage }, () => {
        if (compilation.errors.length > 0) return;
        const exposes = Object.fromEntries(
          modules.map((name) => [name, filesOf(compilation, name)]),
        );
        release = seal(
          compilation,
          { format: 2, ...declared, calls: usedCalls(), currencies: CURRENCIES, exposes },
          otherFiles,
        );
        addChunkHashes(compilation, release.container, script);
      });
    });
    hooks.afterEmit.tap(NAME, ({ compiler }) => writeManifest(compiler.outputPath, release));
  };
}
