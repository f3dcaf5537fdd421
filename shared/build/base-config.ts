import CssMinimizerPlugin from 'css-minimizer-webpack-plugin';
import MiniCssExtractPlugin from 'mini-css-extract-plugin';
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Configuration, WebpackPluginInstance } from 'webpack';
import { releasePath } from '../contract/site';
import { BROWSERS, cssLowering } from './browsers';
import { HASH_PLACEHOLDER, draftId } from './release-id';
import { keepUsedWords } from './words/used-words-plugin';

export interface Build {
  remote: string;
  /** With a placeholder for its hash, or `dev` when it is served from source. */
  id: string;
  /** Two releases under one name would silently share each other's code in an open tab. */
  container: string;
  outDir: string;
}

const FROM_SOURCE = 'dev';

const ownLoader = (file: string) => fileURLToPath(new URL(file, import.meta.url));

/** npm runs a workspace's script in the workspace's folder. */
export function describeBuild(remote: string, isFromSource = false): Build {
  const { GANGWAY_OUT_DIR, GANGWAY_RELEASE_LABEL, INIT_CWD = '' } = process.env;
  const outDir = GANGWAY_OUT_DIR ? resolve(INIT_CWD, GANGWAY_OUT_DIR) : resolve('dist');
  const holdsFiles = existsSync(outDir) && readdirSync(outDir).length > 0;
  if (GANGWAY_OUT_DIR && holdsFiles && !existsSync(join(outDir, 'release.json'))) {
    throw new Error(`A build empties GANGWAY_OUT_DIR, and ${outDir} holds other files.`);
  }
  const id = isFromSource ? FROM_SOURCE : draftId(GANGWAY_RELEASE_LABEL);
  return { remote, id, container: `${remote}_${id}`.replace(/\W/g, '_'), outDir };
}

/** Federation names some modules by their code or by absolute paths, which are nobody's source. */
function sourceName({ resourcePath }: { resourcePath: string }): string {
  return /^\.[^?|]*\.\w+$/.test(resourcePath) ? resourcePath.replace(/^\.\//, '') : 'webpack';
}

export function baseConfig(
  build: Build,
  plugins: WebpackPluginInstance[] = [],
  browsers = BROWSERS,
): Configuration {
  const isFromSource = build.id === FROM_SOURCE;
  const isShell = build.remote === 'shell';
  const refresh = isFromSource && !isShell;
  const react = { runtime: 'automatic', development: refresh, refresh };
  const cssModules = {
    auto: true,
    namedExport: false,
    exportLocalsConvention: 'as-is',
    // Each release has its own copy of the UI kit, whose styles must not reach another's.
    localIdentName: `[local]_[hash:base64:4]${isFromSource ? build.container : HASH_PLACEHOLDER}`,
  };
  const cssMinimizer = new CssMinimizerPlugin<CssMinimizerPlugin.CustomOptions>({
    minify: CssMinimizerPlugin.lightningCssMinify,
    minimizerOptions: cssLowering,
    // A worker could not be handed the visitor.
    parallel: false,
  });
  return {
    mode: 'production',
    target: ['web', 'es2022'],
    // Only to name a failure's file and line: no script links to its map, and a map holds no source.
    devtool: 'hidden-nosources-source-map',
    output: {
      path: build.outDir,
      publicPath: releasePath(build.remote, build.id),
      uniqueName: build.container,
      filename: '[name].js',
      // A team's pictures may share a name, or have one that is unfit for a URL.
      assetModuleFilename: isShell ? '[name][ext]' : '[hash:12][ext]',
      devtoolModuleFilenameTemplate: sourceName,
      clean: true,
      // Until webpack gives up on a stalled chunk, Try again would only wait for it too.
      chunkLoadTimeout: 15_000,
    },
    resolve: { extensions: ['.ts', '.tsx', '.js'] },
    module: {
      rules: [
        { test: /\.(svg|png|jpe?g|webp|woff2)$/i, type: 'asset/resource' },
        { test: /\.po$/, loader: ownLoader('words/po-loader.js') },
        { test: /node_modules.react-router.dist/, loader: ownLoader('router-loader.js') },
        {
          test: /\.tsx?$/,
          loader: 'swc-loader',
          options: {
            env: { targets: browsers },
            jsc: { transform: { react } },
          },
        },
        {
          test: /\.css$/,
          use: [
            MiniCssExtractPlugin.loader,
            { loader: 'css-loader', options: { modules: cssModules, sourceMap: false } },
          ],
        },
      ],
    },
    // No two CSS Modules style the same element, so their order does not matter.
    plugins: [
      new MiniCssExtractPlugin({ ignoreOrder: true }),
      ...(isFromSource ? [] : [keepUsedWords]),
      ...plugins,
    ],
    // The default ids are hashes of paths, some of which federation makes absolute.
    optimization: { moduleIds: 'natural', chunkIds: 'natural', minimizer: ['...', cssMinimizer] },
    performance: false,
    stats: 'errors-warnings',
  };
}
