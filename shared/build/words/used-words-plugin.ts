import { parse, tokTypes, type Token } from 'acorn';
import type { WebpackPluginFunction } from 'webpack';
import type { CompiledCatalogue } from '../../domain';

const NAME = 'used-words';

type Literal = Token & { value: string };

function stringsIn(code: string): Literal[] {
  const tokens: Token[] = [];
  parse(code, { ecmaVersion: 'latest', onToken: tokens });
  return tokens.filter(
    ({ type }) => type === tokTypes.string || type === tokTypes.template,
  ) as Literal[];
}

/**
 * Drops from each catalogue the texts that the minified code does not hold. A guest downloads less,
 * and a release's id does not follow the translation of shared code that it never uses.
 */
export const keepUsedWords: WebpackPluginFunction = ({ hooks, webpack }) => {
  hooks.thisCompilation.tap(NAME, (compilation) => {
    const stage = webpack.Compilation.PROCESS_ASSETS_STAGE_SUMMARIZE - 1;
    compilation.hooks.processAssets.tap({ name: NAME, stage }, (assets) => {
      if (compilation.errors.length > 0) return;
      const scripts = Object.entries(assets)
        .filter(([name]) => name.endsWith('.js'))
        .map(([name, source]) => ({
          name,
          source,
          strings: stringsIn(source.buffer().toString()),
        }));
      const used = new Set(scripts.flatMap(({ strings }) => strings.map(({ value }) => value)));

      for (const { name, source, strings } of scripts) {
        const catalogues = strings.filter(({ value }) => value.startsWith('{"pluralForms":'));
        if (catalogues.length === 0) continue;
        const lighter = new webpack.sources.ReplaceSource(source);
        for (const { start, end, value } of catalogues) {
          const { pluralForms, texts } = JSON.parse(value) as CompiledCatalogue;
          const kept = Object.entries(texts).filter(([text]) => used.has(text));
          const json = JSON.stringify({ pluralForms, texts: Object.fromEntries(kept) });
          lighter.replace(start, end - 1, JSON.stringify(json));
        }
        compilation.updateAsset(name, lighter);
      }
    });
  });
};
