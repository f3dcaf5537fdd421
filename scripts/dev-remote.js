// Runs the demo on a spare port, and in front of it a development server for the remote in this folder.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { freePort } from './free-port.js';
import { installAndBuild, stopWhenNpmDoes } from './prepare.js';

const remoteDir = process.cwd();
process.chdir(join(import.meta.dirname, '..'));
stopWhenNpmDoes();
installAndBuild();

const PORT = String(await freePort());
const PUBLIC_URL = `http://127.0.0.1:${process.env.PORT || 3000}`;
const start = (args, cwd, env) =>
  spawn(process.execPath, args, { cwd, env: { ...process.env, ...env }, stdio: 'inherit' });
const webpack = createRequire(import.meta.url).resolve('webpack/bin/webpack.js');
const children = [
  start(['bin/gangway.js', 'demo'], '.', { PORT, PUBLIC_URL }),
  start([webpack, 'serve'], remoteDir, { GANGWAY_DEV_PORTAL: `http://127.0.0.1:${PORT}` }),
];

const stop = () => children.forEach((child) => child.kill());
process.on('SIGINT', stop).on('SIGTERM', stop);
[process.exitCode] = await Promise.race(children.map((child) => once(child, 'exit')));
stop();
