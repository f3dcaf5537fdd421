// Bundles the `gangway` command. The workspaces go in; third-party packages stay dependencies.
import { build } from 'esbuild';
import { readFile, rm } from 'node:fs/promises';

const { dependencies } = JSON.parse(await readFile('package.json', 'utf8'));

await rm('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    main: 'bin/main.ts',
    'draw-thread': 'server/src/entries/server/draw-jobs.ts',
    // What the test kit starts in a team's own project.
    'test-server': 'test-kit/src/jest/server-process.ts',
  },
  outdir: 'dist',
  bundle: true,
  // Client commands then start without loading the server.
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  external: Object.keys(dependencies),
  logLevel: 'warning',
});

// What the server itself puts in browsers, so that it works whichever release is broken.
await build({
  entryPoints: {
    watcher: 'server/browser/watcher.ts',
    'service-worker': 'server/browser/service-worker.ts',
    ops: 'server/browser/ops/main.ts',
  },
  outdir: 'dist/browser',
  bundle: true,
  minify: true,
  target: 'es2020',
  logLevel: 'warning',
});

// The demo's stand-in for Stripe.js, which its simulator serves to browsers.
await build({
  entryPoints: ['stripe', 'field-frame'].map((name) => `demo/src/stripe/browser/${name}.ts`),
  outdir: 'dist/stripe-js',
  bundle: true,
  target: 'es2022',
  logLevel: 'warning',
});
