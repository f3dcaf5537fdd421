// The baseline: the shell's own config without federation, and the remotes as its lazy chunks.
import { shellConfig } from '@gangway/shared/build';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import webpack from 'webpack';

const ROOT = join(import.meta.dirname, '../../../..');

const isFederation = (plugin) => plugin.constructor.name === 'ModuleFederationPlugin';

async function importsOf(workspace) {
  const { default: config } = await import(
    pathToFileURL(join(ROOT, workspace, 'webpack.config.js'))
  );
  return Object.entries(config.plugins.find(isFederation)._options.exposes).map(
    ([module, { import: file, name }]) => {
      const path = JSON.stringify(join(ROOT, workspace, file));
      return `'${module}': () => import(/* webpackChunkName: '${name}' */ ${path})`;
    },
  );
}

/** What the server does for the summary's remote. No other page of this build is measured. */
function preloadSummary(compiler) {
  compiler.hooks.thisCompilation.tap('preload', (compilation) => {
    HtmlWebpackPlugin.getCompilationHooks(compilation).alterAssetTagGroups.tap(
      'preload',
      (page) => {
        for (const file of compilation.namedChunkGroups.get('Summary').getFiles()) {
          const as = file.endsWith('.css') ? 'style' : 'script';
          const attributes = { rel: 'preload', as, href: page.publicPath + file };
          page.headTags.push(HtmlWebpackPlugin.createHtmlTagObject('link', attributes));
        }
        return page;
      },
    );
  });
}

const remotes = readdirSync(ROOT).filter((name) => name.startsWith('mf-'));
const imports = (await Promise.all(remotes.map(importsOf))).flat();

const [early, main] = shellConfig([]);
main.plugins = [
  ...main.plugins.filter((plugin) => !isFederation(plugin)),
  new webpack.NormalModuleReplacementPlugin(
    /^\.\/load-module$/,
    join(import.meta.dirname, 'load-module.js'),
  ),
  new webpack.experiments.schemes.VirtualUrlPlugin({
    modules: `export default { ${imports.join()} };`,
  }),
  preloadSummary,
];

export default [early, main];
