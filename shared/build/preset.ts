import ReactRefreshPlugin from '@pmmmwh/react-refresh-webpack-plugin';
import HtmlWebpackPlugin from 'html-webpack-plugin';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import webpack, { type Configuration } from 'webpack';
import type { ReleaseManifest } from '../contract';
import { ANY_RUNTIME, DEV_SHELL_PATH, wordsModule } from '../contract/site';
import { baseConfig, describeBuild, type Build } from './base-config';
import { declarePages, type PageDeclaration } from './declare-pages';
import { devServerConfig } from './dev-server';
import { keepStylesOwn } from './own-styles-plugin';
import { chunkNameOf, makeRelease } from './release-plugin';
import { keepToBudget } from './size-budget';
import { languagesIn } from './words/catalogue-file.js';

/** Looked up by folder, because not every package exports its package.json. */
function versionOf(name: string): string {
  const require = createRequire(import.meta.url);
  const candidates = require.resolve.paths(name)?.map((dir) => join(dir, name, 'package.json'));
  return (require(candidates?.find(existsSync) ?? name) as { version: string }).version;
}

const versions = {
  platform: versionOf('@gangway/shared'),
  react: versionOf('react'),
};

/** The shell alone provides these. The router is not among them: shared code is not tree-shaken. */
const SINGLETONS = {
  react: versions.react,
  'react/jsx-runtime': versions.react,
  '@gangway/shared/platform': versions.platform,
};

function mapEntries<From, To>(record: Record<string, From>, map: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(record).map(([key, value]) => [key, map(value, key)]));
}

// webpack's own plugin needs no runtime library, which would put 25 kB before the first screen.
const { ModuleFederationPlugin } = webpack.container;

/** The gate has compared the versions before a release goes live, so no browser needs to. */
function sharedAs(options: { import?: false; eager?: true }) {
  return mapEntries(SINGLETONS, (version) => ({
    singleton: true,
    requiredVersion: false as const,
    version,
    ...options,
  }));
}

/** The whole webpack config of a remote, from its name, the modules that it exposes and its pages. */
export function remoteConfig(
  remote: string,
  ownModules: Record<string, string>,
  declared?: PageDeclaration[],
): Configuration {
  // Set by `npm run dev`.
  const portalUrl = process.env.GANGWAY_DEV_PORTAL;
  const build = describeBuild(remote, Boolean(portalUrl));
  const { id, container } = build;
  const entry = 'remote-entry.js';
  const languages = languagesIn('.');
  const catalogues = languages.map((code) => [wordsModule(code), `./locales/${code}.po`] as const);
  const exposes = { ...ownModules, ...Object.fromEntries(catalogues) };
  const modules = Object.keys(exposes);
  const pages = declared && declarePages(declared, Object.keys(ownModules));
  const requires = {
    platform: `^${versions.platform}`,
    react: `^${versions.react}`,
    runtime: ANY_RUNTIME,
  };

  const containerPlugin = new ModuleFederationPlugin({
    name: container,
    filename: entry,
    exposes: mapEntries(exposes, (file, module) => ({ import: file, name: chunkNameOf(module) })),
    shared: sharedAs({ import: false }),
  });
  if (portalUrl) {
    return {
      ...baseConfig(build, [
        containerPlugin,
        keepStylesOwn,
        new ReactRefreshPlugin({ overlay: false }),
      ]),
      entry: {},
      ...devServerConfig(build, { entry, pages, languages }, portalUrl),
    };
  }

  const plugins = [
    containerPlugin,
    keepStylesOwn,
    makeRelease(
      { remote, id, container, entry, requires, provides: {}, mounts: [], pages },
      { modules, script: entry },
    ),
  ];
  if (remote === 'summary')
    plugins.push(keepToBudget(remote, Object.keys(ownModules).map(chunkNameOf)));
  return { ...baseConfig(build, plugins), entry: {} };
}

function hostPlugin({ container }: Build) {
  return new ModuleFederationPlugin({ name: container, shared: sharedAs({ eager: true }) });
}

/** Fast Refresh starts with a remote, after React. This notes React's renderer until it does. */
const RENDERER_HOOK = `self.__REACT_DEVTOOLS_GLOBAL_HOOK__ ??= {
  renderers: new Map(),
  supportsFiber: true,
  inject(renderer) { return this.renderers.set(this.renderers.size + 1, renderer).size; },
  onCommitFiberRoot() {},
  onCommitFiberUnmount() {},
};`;

/** The shell for `npm run dev`: the same source, with React's warnings and Fast Refresh. */
export function devShellConfig(shellDir: string, outDir: string): Configuration {
  const build = { ...describeBuild('shell', true), outDir };
  const hook = new webpack.BannerPlugin({ banner: RENDERER_HOOK, raw: true, test: 'main.js' });
  const base = baseConfig(build, [hostPlugin(build), hook]);
  return {
    ...base,
    context: shellDir,
    devtool: false,
    entry: './src/main.tsx',
    output: { ...base.output, publicPath: DEV_SHELL_PATH },
    optimization: { ...base.optimization, nodeEnv: 'development', minimize: false },
  };
}

/** The shell knows which modules it mounts by name, but no page and no URL: those come at run time. */
export function shellConfig(mounts: ReleaseManifest['mounts']): Configuration[] {
  const build = describeBuild('shell');
  const { remote, id, container } = build;
  const plugins = [
    hostPlugin(build),
    keepToBudget('shell'),
    new HtmlWebpackPlugin({ template: 'src/index.html', inject: false, minify: false }),
    makeRelease(
      {
        remote,
        id,
        container,
        entry: 'index.html',
        requires: {},
        provides: { ...versions, runtime: versionOf('@module-federation/runtime-core') },
        mounts,
      },
      { modules: languagesIn('.').map(wordsModule), script: 'main.js', otherFiles: ['early.js'] },
    ),
  ];
  const main = baseConfig(build, plugins);

  // Compiled apart, as ES5, because it also tells a browser that it is too old.
  const early = {
    ...baseConfig(build, [keepToBudget('early')], ['ie 11']),
    target: ['web', 'es5'],
    name: 'early',
    entry: { early: './src/early.ts' },
  };
  return [
    early,
    {
      ...main,
      entry: './src/main.tsx',
      dependencies: [early.name],
      output: { ...main.output, clean: false },
    },
  ];
}
