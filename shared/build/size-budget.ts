import { brotliCompressSync } from 'node:zlib';
import type { WebpackPluginFunction } from 'webpack';

const NAME = 'size-budget';
const ADVICE =
  'Look for a value taken from a file of zod schemas, or for something that import() could load later.';

/**
 * The 130 kB of JavaScript, in brotli, that a guest may have to wait for before the summary shows.
 * Each build answers for its own share, since a team builds and releases without the others.
 */
const SHARES_KB = { early: 1.5, shell: 109, summary: 19.5 };

/** Fails a build whose entry, named chunk groups and largest catalogue hold more than its share. */
export function keepToBudget(
  part: keyof typeof SHARES_KB,
  groups: string[] = [],
): WebpackPluginFunction {
  return function checkBudget({ hooks, webpack }) {
    hooks.thisCompilation.tap(NAME, (compilation) => {
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
      compilation.hooks.processAssets.tap({ name: NAME, stage }, (assets) => {
        const needed = [...compilation.entrypoints.keys(), ...groups].flatMap(
          (name) => compilation.namedChunkGroups.get(name)?.getFiles() ?? [],
        );
        const sizesOf = (isCounted: (name: string) => boolean) =>
          Object.entries(assets)
            .filter(([name]) => isCounted(name))
            .map(([, source]) => brotliCompressSync(source.buffer()).length / 1000);
        const words = Math.max(0, ...sizesOf((name) => name.endsWith('-po.js')));
        const scripts = sizesOf((name) => name.endsWith('.js') && needed.includes(name));
        const kb = scripts.reduce((sum, size) => sum + size, words);
        if (kb <= SHARES_KB[part]) return;
        const excess = `${part} puts ${kb.toFixed(1)} kB of JavaScript before the summary, over its budget of ${SHARES_KB[part]} kB.`;
        compilation.errors.push(new webpack.WebpackError(`${excess} ${ADVICE}`));
      });
    });
  };
}
