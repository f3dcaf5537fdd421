import {
  catalogueFile,
  catalogueModule,
  languagesIn,
  pageTranslations,
} from '@gangway/shared/catalogues';
import { build } from 'esbuild';
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { compileFunction } from 'node:vm';

// In Gangway's own repository these are the shell's sources. In a team's, they come with the kit.
const SHELL = fileURLToPath(import.meta.resolve('#shell'));
const slots = Object.values(JSON.parse(readFileSync(new URL(import.meta.resolve('#slots')))));
const RUNTIME = './container';
const BUNDLED_REMOTES = ['summary', 'extras', ...slots.map(({ remote }) => remote)];

const classNames = {
  name: 'class-names',
  setup: (plugin) =>
    plugin.onLoad({ filter: /\.module\.css$/ }, () => ({
      contents: 'export default new Proxy({}, { get: (_, name) => name });',
    })),
};

const catalogues = {
  name: 'catalogues',
  setup: (plugin) =>
    plugin.onLoad({ filter: /\.po$/ }, ({ path }) => ({ contents: catalogueModule(path) })),
};

async function bundle({ plugins = [], ...options }) {
  const pictures = ['.svg', '.png', '.jpg', '.jpeg', '.webp'].map((type) => [type, 'dataurl']);
  const { outputFiles } = await build({
    bundle: true,
    write: false,
    jsx: 'automatic',
    loader: { '.css': 'empty', ...Object.fromEntries(pictures) },
    logLevel: 'error',
    define: { 'process.env.NODE_ENV': '"development"' },
    plugins: [...plugins, classNames, catalogues],
    ...options,
  });
  return outputFiles[0].text;
}

/** Gives a module this source. */
function replacing(name, contents) {
  const filter = new RegExp(`^${name}$`);
  return {
    name: 'replacing',
    setup(plugin) {
      plugin.onResolve({ filter }, ({ path }) => ({ path, namespace: 'kit' }));
      plugin.onLoad({ filter, namespace: 'kit' }, () => ({
        contents,
        resolveDir: import.meta.dirname,
      }));
    },
  };
}

function packageOf(path) {
  return existsSync(join(path, 'package.json')) ? path : packageOf(dirname(path));
}

/** What a remote's webpack config declares, without the cost of loading webpack. */
async function declaredBy(folder) {
  const preset =
    'export const remoteConfig = (name, exposes, pages) => ({ name, exposes, pages });';
  const code = await bundle({
    entryPoints: [join(folder, 'webpack.config.js')],
    globalName: 'config',
    plugins: [replacing('@gangway/shared/build', preset)],
  });
  const { name, exposes, pages } = compileFunction(`${code}; return config.default;`)();
  const languages = languagesIn(folder);
  const words = languages.map((language) => [`./${language}-po`, catalogueFile('.', language)]);
  const translated = pages?.map((page) => ({
    ...page,
    translations: pageTranslations(folder, page),
  }));
  return {
    folder,
    name,
    pages: translated,
    languages,
    exposes: { ...exposes, ...Object.fromEntries(words) },
  };
}

/** Stands in for Module Federation. A remote that was not asked for leaves a note in its place. */
function runtimeFor(remotes) {
  const loaders = remotes.flatMap(({ name, folder, exposes }) =>
    Object.entries(exposes).map(
      ([id, file]) =>
        `'${name}${id.slice(1)}': () => import(${JSON.stringify(join(folder, file))})`,
    ),
  );
  return `
    const loaders = { ${loaders.join()} };
    export async function importExposed({ container }, module) {
      const id = container + module.slice(1);
      return loaders[id]?.() ?? { default: () => '[' + id + ']' };
    }`;
}

function releaseOf({ name, pages, languages }) {
  const drawn = pages?.map((page) => ({ ...page, menu: page.menu && { ...page.menu, icon: [] } }));
  return [
    name,
    { id: 'source', container: name, entry: '', integrity: '', pages: drawn, languages },
  ];
}

/**
 * The shell and the remote that a test file lies in, as one script. Running it anew gives every
 * module a fresh state, as a page load does, in a fraction of the time that Jest would take.
 */
export async function bundlePage(testPath, otherRemotes) {
  const own = packageOf(testPath);
  const folders = [own, ...otherRemotes.map((name) => join(own, '..', `mf-${name}`))];
  const remotes = await Promise.all(
    folders.filter((folder) => folder !== packageOf(SHELL)).map(declaredBy),
  );
  const code = await bundle({
    stdin: {
      contents: `import ${JSON.stringify(SHELL)}; export * from '@gangway/shared/platform';`,
      resolveDir: own,
    },
    globalName: 'platform',
    plugins: [replacing(RUNTIME, runtimeFor(remotes))],
  });
  const all = [...BUNDLED_REMOTES.map((name) => ({ name })), ...remotes];
  return { script: `${code}; return platform;`, releases: Object.fromEntries(all.map(releaseOf)) };
}

/** The shell as one module, for the kit that a team is given. */
export function bundleShell() {
  const external = ['react', 'react-dom', '@gangway/shared', RUNTIME];
  return bundle({ entryPoints: [SHELL], format: 'esm', external });
}
