// Uses nothing but Node, because it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const INSTALLED_LOCKFILE = 'node_modules/.gangway-lockfile-hash';

/** Runs npm, and ends this process if it fails. */
export function npm(...args) {
  const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' };
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], {
    stdio: 'inherit',
    env,
  });
  if (status !== 0) process.exit(status ?? 1);
}

/** Installs the packages if the lockfile has changed, and builds whatever is stale. */
export function installAndBuild() {
  const hash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (!existsSync(INSTALLED_LOCKFILE) || readFileSync(INSTALLED_LOCKFILE, 'utf8') !== hash) {
    console.log('Installing packages...');
    npm('ci', '--include=dev', '--loglevel=error');
    writeFileSync(INSTALLED_LOCKFILE, hash);
  }
  console.log('Building...');
  npm('run', '--silent', 'build');
}

/** npm passes a signal on to its shell, and some shells die of it without telling their child. */
export function stopWhenNpmDoes() {
  const parent = process.ppid;
  setInterval(() => process.ppid !== parent && process.kill(process.pid, 'SIGTERM'), 250).unref();
}
