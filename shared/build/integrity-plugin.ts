import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { createHash } from 'node:crypto';
import type { WebpackPluginFunction } from 'webpack';

const NAME = 'chunk-integrity';

export function integrityOf(content: Uint8Array): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

/**
 * Writes the hash of each chunk into the entry file, and has the browser check it. The shell checks
 * the entry file in turn, so nothing runs that a cache or a CDN has altered. webpack's own integrity
 * option covers only the tags of an HTML page.
 */
export function checkChunkIntegrity(container: string, entry: string): WebpackPluginFunction {
  const hashes = `self.${container}_hashes`;
  const check = (tag: string, url: string) =>
    `\n${tag}.integrity = ${hashes}[${url}.split("/").pop()] || "";`;

  return ({ hooks, webpack }) => {
    hooks.thisCompilation.tap(NAME, (compilation) => {
      const { createScript } =
        webpack.runtime.LoadScriptRuntimeModule.getCompilationHooks(compilation);
      createScript.tap(NAME, (source) => source + check('script', 'url'));
      const { beforeTagInsert } = MiniCssExtractPlugin.getCompilationHooks(compilation);
      beforeTagInsert.tap(NAME, (source, { tag, href }) => source + check(tag, href));

      // After minifying, when the chunks are final.
      const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE;
      compilation.hooks.processAssets.tap({ name: NAME, stage }, (assets) => {
        const chunks = Object.entries(assets)
          .filter(([name]) => name !== entry && /\.(js|css)$/.test(name))
          .sort(([a], [b]) => (a < b ? -1 : 1))
          .map(([name, source]) => [name, integrityOf(source.buffer())] as const);
        const table = `${hashes}=${JSON.stringify(Object.fromEntries(chunks))};`;
        compilation.updateAsset(entry, (source) => new webpack.sources.ConcatSource(table, source));
      });
    });
  };
}
