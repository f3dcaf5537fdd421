import { readFileSync, readdirSync } from 'node:fs';

/** A remote is entered through what its webpack config exposes. */
function remote(name) {
  const config = readFileSync(`${name}/webpack.config.js`, 'utf8');
  const exposed = [...config.matchAll(/'\.\/(src\/[^']+)'/g)].map(([, file]) => file);
  return [name, { entry: [...exposed, 'webpack.config.js', TESTS] }];
}

const TESTS = '**/*.test.{ts,tsx}';
const remotes = readdirSync('.').filter((name) => name.startsWith('mf-'));

export default {
  // Loading a config would need its package to be the working folder.
  webpack: false,
  // Each is found by its name in a string: a font's files, a loader, the compatibility data.
  ignoreDependencies: [
    'dejavu-fonts-ttf',
    '@fontsource-variable/manrope',
    /-loader$/,
    '@mdn/browser-compat-data',
    // These are in the test kit's Jest preset.
    /^@swc\//,
    '@testing-library/jest-dom',
    'identity-obj-proxy',
  ],
  // Two names for one thing is how an export is deprecated.
  exclude: ['duplicates'],
  workspaces: {
    '.': {
      entry: ['bin/main.ts', 'scripts/*.js', 'scripts/jest/find-globals.js'],
      // Workspaces, which the published package must not depend on, and their binaries. The command
      // reaches the last two through the shared code.
      ignoreDependencies: [/^@gangway\//, 'e2e', 'gettext-parser', 'tannin'],
      ignoreBinaries: ['playwright', 'gangway-words'],
    },
    ...Object.fromEntries(remotes.map(remote)),
    shell: {
      entry: ['src/{main.tsx,early.ts,old-browser.ts}', 'webpack.config.js', TESTS],
    },
    shared: { entry: ['build/{preset,dev-server}.ts', 'build/**/*-loader.js', TESTS] },
    server: {
      entry: ['src/entries/server/draw-*', 'browser/{watcher,service-worker,ops/main}.ts', TESTS],
    },
    demo: { entry: ['src/stripe/browser/{stripe,field-frame}.ts', TESTS] },
    'test-kit': { entry: ['src/jest/server-process.ts'] },
    kit: { ignore: ['template/**'] },
    e2e: {
      entry: [
        TESTS,
        'bench/run.ts',
        'bench/server/bare-server.js',
        'bench/browser/{in-page.js,one-bundle/*.js,default-federation/*.js}',
        'compatibility/record/{platform,release}.ts',
      ],
    },
  },
};
