import { installDir } from '@gangway/server/cli';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { freePort } from '../../scripts/free-port.js';
import { stopWhenNpmDoes } from '../../scripts/prepare.js';

/** Runs the demo on a spare port, and in front of it a development server for the remote in this folder. */
export async function serveFromSource(): Promise<void> {
  const config = resolve('webpack.config.js');
  if (!existsSync(config)) throw new Error(`There is no ${config}. Run this in a remote's folder.`);
  const webpack = createRequire(config).resolve('webpack/bin/webpack.js');
  stopWhenNpmDoes();

  const PORT = String(await freePort());
  const PUBLIC_URL = `http://127.0.0.1:${process.env.PORT || 3000}`;
  const start = (args: string[], env: object) =>
    spawn(process.execPath, args, { env: { ...process.env, ...env }, stdio: 'inherit' });
  const children = [
    start([resolve(installDir, 'bin/gangway.js'), 'demo'], { PORT, PUBLIC_URL }),
    start([webpack, 'serve'], { GANGWAY_DEV_PORTAL: `http://127.0.0.1:${PORT}` }),
  ];
  const stop = () => children.forEach((child) => child.kill());
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const [code] = (await Promise.race(children.map((child) => once(child, 'exit')))) as [
    number | null,
  ];
  process.exitCode = code ?? 0;
  stop();
}
