import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { createHash } from 'node:crypto';
import type { Compilation } from 'webpack';

const NAME = 'chunk-integrity';

export function integrityOf(content: Uint8Array): string {
  return `sha384-${createHash('sha384').update(content).digest('base64')}`;
}

const tableOf = (container: string) => `${container}_hashes`;

/**
 * Has the browser check each chunk against the table in the entry script, which is checked in turn.
 * So nothing runs that a cache or a CDN has altered. webpack's own integrity option covers only the
 * tags of an HTML page.
 */
export function checkChunks(compilation: Compilation, container: string): void {
  const check = (tag: string, url: string) =>
    `\n${tag}.integrity = self.${tableOf(container)}()[${url}.split("/").pop()] || "";`;
  const { LoadScriptRuntimeModule } = compilation.compiler.webpack.runtime;
  const { createScript } = LoadScriptRuntimeModule.getCompilationHooks(compilation);
  createScript.tap(NAME, (source) => source + check('script', 'url'));
  const { beforeTagInsert } = MiniCssExtractPlugin.getCompilationHooks(compilation);
  beforeTagInsert.tap(NAME, (source, { tag, href }) => source + check(tag, href));
}

/**
 * To be called when the chunks are final. The table goes last, where it moves no mapped line, and in
 * a function, which is hoisted for a script that asks for a chunk as it starts.
 */
export function addChunkHashes(compilation: Compilation, container: string, script: string): void {
  const chunks = [...compilation.chunks]
    .filter((chunk) => !chunk.canBeInitial())
    .flatMap(({ files }) => [...files]);
  const hashes = compilation
    .getAssets()
    .filter(({ name }) => chunks.includes(name))
    .map(({ name, source }) => [name, integrityOf(source.buffer())] as const)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  const table = `\nfunction ${tableOf(container)}(){return ${JSON.stringify(Object.fromEntries(hashes))}}`;
  const { ConcatSource } = compilation.compiler.webpack.sources;
  compilation.updateAsset(script, (source) => new ConcatSource(source, table));
}
