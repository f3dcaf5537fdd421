// The baseline: the shell's own config without federation, and the summary as its lazy chunk. It has
// no other page, so that no code or word of theirs can weigh on its first screen.
import { shellConfig } from '@gangway/shared/build';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import webpack from 'webpack';

const ROOT = join(import.meta.dirname, '../../../..');

const isFederation = (plugin) => plugin.constructor.name === 'ModuleFederationPlugin';

/** A remote's config reads the folder that it is run in. */
async function importsOf(workspace) {
  process.chdir(join(ROOT, workspace));
  const { default: config } = await import(pathToFileURL('webpack.config.js'));
  const { exposes } = config.plugins.find(isFederation).options;
  return Object.entries(exposes).map(([module, { import: file, name }]) => {
    const path = JSON.stringify(join(ROOT, workspace, file));
    return `'${workspace.slice(3)}${module}': () => import(/* webpackChunkName: '${name}' */ ${path})`;
  });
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

const imports = await importsOf('mf-summary');
process.chdir(join(ROOT, 'shell'));

const [early, main] = shellConfig([]);
main.plugins = [
  ...main.plugins.filter((plugin) => !isFederation(plugin) && plugin.name !== 'checkBudget'),
  new webpack.NormalModuleReplacementPlugin(
    /^\.\/container$/,
    join(import.meta.dirname, 'container.js'),
  ),
  new webpack.experiments.schemes.VirtualUrlPlugin({
    modules: `export default { ${imports.join()} };`,
  }),
  preloadSummary,
];
main.module.rules.push({
  test: /mf-\w+.locales.\w+\.po$/,
  loader: join(import.meta.dirname, 'own-words-loader.js'),
});
main.module.rules.find(({ test }) => test.test('de.po')).exclude = /mf-\w+.locales/;

export default [early, main];
