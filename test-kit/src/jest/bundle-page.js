import { build } from 'esbuild';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { compileFunction } from 'node:vm';

const root = join(import.meta.dirname, '..', '..', '..');
const slots = Object.values(JSON.parse(readFileSync(join(root, 'shell/src/remotes/slots.json'))));
const RUNTIME = '@module-federation/enhanced/runtime';

/** Gives these modules this source. */
function replacing(sources) {
  const filter = new RegExp(`^(${Object.keys(sources).join('|')})$`);
  return {
    name: 'replacing',
    setup(plugin) {
      plugin.onResolve({ filter }, ({ path }) => ({ path, namespace: 'kit' }));
      plugin.onLoad({ filter, namespace: 'kit' }, ({ path }) => ({
        contents: sources[path],
        resolveDir: root,
      }));
    },
  };
}

function packageOf(path) {
  return existsSync(join(path, 'package.json')) ? path : packageOf(dirname(path));
}

/** What a package's webpack config exposes, as `[id, file]`, without the cost of loading webpack. */
async function exposedBy(folder) {
  if (folder === join(root, 'shell')) return [];
  const preset = 'export const remoteConfig = (name, exposes) => ({ name, exposes });';
  const { outputFiles } = await build({
    entryPoints: [join(folder, 'webpack.config.js')],
    bundle: true,
    write: false,
    globalName: 'config',
    plugins: [replacing({ '@gangway/shared/build': preset })],
  });
  const { name, exposes } = compileFunction(`${outputFiles[0].text}; return config.default;`)();
  return Object.entries(exposes).map(([id, file]) => [name + id.slice(1), join(folder, file)]);
}

/** Stands in for Module Federation. A remote that was not asked for leaves a note in its place. */
function runtimeFor(exposed) {
  const loaders = exposed.map(([id, file]) => `'${id}': () => import(${JSON.stringify(file)})`);
  return `
    const loaders = { ${loaders.join()} };
    export const loadRemote = async (id) => loaders[id]?.() ?? { default: () => '[' + id + ']' };
    export function registerPlugins() {}
    export function registerRemotes() {}`;
}

async function bundle(folders) {
  const exposed = (await Promise.all(folders.map(exposedBy))).flat();
  const { outputFiles } = await build({
    stdin: {
      contents: `import './shell/src/main'; export * from '@gangway/shared/platform';`,
      resolveDir: root,
    },
    bundle: true,
    write: false,
    globalName: 'platform',
    jsx: 'automatic',
    loader: { '.css': 'empty' },
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
    plugins: [
      replacing({ [RUNTIME]: runtimeFor(exposed) }),
      {
        name: 'class-names',
        setup: (plugin) =>
          plugin.onLoad({ filter: /\.module\.css$/ }, () => ({
            contents: 'export default new Proxy({}, { get: (_, name) => name });',
          })),
      },
    ],
  });
  return {
    script: `${outputFiles[0].text}; return platform;`,
    remotes: [...new Set(slots.map(({ remote }) => remote))],
  };
}

/**
 * The shell and the remote that a test file lies in, as one script. Running it anew gives every
 * module a fresh state, as a page load does, in a fraction of the time that Jest would take.
 */
export function bundlePage(testPath, otherRemotes) {
  const folders = [packageOf(testPath), ...otherRemotes.map((name) => join(root, `mf-${name}`))];
  return bundle(folders);
}
