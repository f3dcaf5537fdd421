// Builds what `gangway remote` hands to a team: two packages, the template, and the shell for Fast Refresh.
import { devShellConfig } from '@gangway/shared/build';
import { bundleShell } from '@gangway/test-kit/bundle-page';
import { cpSync, mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { create } from 'tar';
import webpack from 'webpack';
import { compile } from './compile.js';

const root = join(import.meta.dirname, '..', '..');
const dist = join(root, 'kit/dist');
const work = join(dist, 'work');
const readPackage = (folder) =>
  JSON.parse(readFileSync(join(root, folder, 'package.json'), 'utf8'));
const writeJson = (file, value) => writeFileSync(file, `${JSON.stringify(value, null, 2)}\n`);

/** Exact, because the gate refuses a remote that was built with a newer React or runtime than the shell's. */
function pin(names) {
  return Object.fromEntries(
    names.sort().map((name) => [name, readPackage(`node_modules/${name}`).version]),
  );
}

function pack(folder, name, prefix) {
  const options = {
    cwd: folder,
    file: join(dist, `${name}.tgz`),
    prefix,
    gzip: true,
    portable: true,
    noMtime: true,
  };
  return create(options, readdirSync(folder));
}

function packWorkspace(workspace, fields) {
  const { name, version, type, sideEffects, browserslist, bin, exports } = readPackage(workspace);
  const compiled = JSON.parse(JSON.stringify(exports).replaceAll(/(?<!\.d)\.ts"/g, '.js"'));
  const manifest = {
    name,
    version,
    private: true,
    license: 'MIT',
    type,
    sideEffects,
    browserslist,
    bin,
    ...fields,
  };
  writeJson(join(work, workspace, 'package.json'), {
    ...manifest,
    exports: { ...compiled, ...fields.exports },
  });
  return pack(join(work, workspace), workspace, 'package');
}

rmSync(dist, { recursive: true, force: true });
mkdirSync(work, { recursive: true });
compile(root, ['shared', 'test-kit'], ['shared/build/index.js', 'test-kit/src/jest/*.ts'], work);

const shared = readPackage('shared');
await packWorkspace('shared', {
  exports: { './build': './build/preset.js', './assets': { types: './ui/css-modules.d.ts' } },
  dependencies: pin([
    ...Object.keys({ ...shared.dependencies, ...shared.devDependencies }),
    '@swc/core',
  ]),
});

writeFileSync(join(work, 'test-kit/shell.js'), await bundleShell());
cpSync(join(root, 'shell/src/remotes/slots.json'), join(work, 'test-kit/slots.json'));
await packWorkspace('test-kit', {
  imports: {
    '#shell': './shell.js',
    '#slots': './slots.json',
    '#server': 'gangway/dist/test-server.js',
  },
  dependencies: pin([
    ...[
      '@swc/jest',
      '@testing-library/dom',
      '@testing-library/jest-dom',
      '@testing-library/user-event',
    ],
    ...['axe-core', 'esbuild', 'identity-obj-proxy', 'jest-environment-jsdom', 'react-dom', 'tsx'],
  ]),
});

await pack(join(root, 'kit/template'), 'template');
writeJson(join(dist, 'versions.json'), {
  dependencies: pin(['lucide-react', 'react']),
  devDependencies: pin([
    ...[
      '@eslint/js',
      '@jest/globals',
      '@types/node',
      '@types/react',
      'eslint',
      'eslint-plugin-react-hooks',
    ],
    ...['jest', 'typescript', 'typescript-eslint', 'webpack', 'webpack-cli'],
  ]),
});
rmSync(work, { recursive: true });

const stats = await promisify(webpack)(
  devShellConfig(join(root, 'shell'), join(dist, 'dev-shell')),
);
if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
