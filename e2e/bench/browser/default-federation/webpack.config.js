// The second baseline: the shell or the summary, whichever it is run in, with `@module-federation/enhanced` as it comes.
import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import webpack from 'webpack';

const { default: own } = await import(pathToFileURL('webpack.config.js'));
const config = [own].flat().at(-1);
const ours = config.plugins.find((plugin) => plugin.constructor.name === 'ModuleFederationPlugin');
const { name, filename, exposes, shared } = ours.options;

const singletons = Object.keys(shared).map((key) => [
  key,
  { singleton: true, eager: !exposes, requiredVersion: false },
]);

config.plugins = [
  ...config.plugins.filter((plugin) => plugin !== ours && plugin.name !== 'checkBudget'),
  new ModuleFederationPlugin({
    name,
    filename,
    exposes,
    shared: Object.fromEntries(singletons),
    // Files for other tools, which no browser would fetch.
    dts: false,
    manifest: false,
  }),
  new webpack.NormalModuleReplacementPlugin(
    /^\.\/container$/,
    join(import.meta.dirname, 'container.js'),
  ),
];

export default own;
