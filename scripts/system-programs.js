import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

export function findChromium() {
  const macChrome = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
  return (
    process.env.CHROMIUM_PATH ||
    onPath('chromium', 'chromium-browser', 'google-chrome') ||
    [macChrome].find(existsSync)
  );
}

export function findFirefox() {
  const macFirefox = '/Applications/Firefox.app/Contents/MacOS/firefox';
  return onPath('firefox-esr', 'firefox') ?? [macFirefox].find(existsSync);
}

/** WebKitGTK, which stands in for Safari, is made for Linux. */
export const HAS_WEBKIT = process.platform === 'linux';

/**
 * The path of one of PostgreSQL's programs. Debian keeps the server's off the PATH.
 * @param {string} name
 * @returns {string | undefined}
 */
export function findPostgres(name) {
  const debian = '/usr/lib/postgresql';
  const versions = existsSync(debian) ? readdirSync(debian) : [];
  return versions.map((v) => join(debian, v, 'bin', name)).findLast(existsSync) ?? onPath(name);
}

const WEBKIT_PROGRAMS = [
  {
    name: 'webkit2gtk-driver',
    find: () => onPath('WebKitWebDriver'),
    help: 'Install WebKitGTK, with WebKitWebDriver on the PATH.',
  },
  { name: 'xvfb', find: () => onPath('Xvfb'), help: 'Install Xvfb.' },
];

const PROGRAMS = [
  {
    name: 'chromium',
    find: findChromium,
    help: 'Install Chromium or Chrome, or set CHROMIUM_PATH.',
  },
  { name: 'firefox-esr', find: findFirefox, help: 'Install Firefox.' },
  ...(HAS_WEBKIT ? WEBKIT_PROGRAMS : []),
  {
    name: 'postgresql',
    find: () => findPostgres('initdb'),
    help: 'Install PostgreSQL, with initdb on the PATH.',
  },
];

function aptGet(...args) {
  const command = ['env', 'DEBIAN_FRONTEND=noninteractive', 'apt-get', '-qq', ...args];
  const [program, ...rest] = process.getuid?.() === 0 ? command : ['sudo', '-n', ...command];
  spawnSync(program, rest, { stdio: 'inherit' });
}

/** Installs what the tests need through apt where it can, and otherwise says what to do. */
export function installSystemPrograms() {
  const missing = () => PROGRAMS.filter(({ find }) => !find());
  if (missing().length > 0 && onPath('apt-get')) {
    aptGet('update');
    // One by one, since apt installs nothing of a list that has a name it does not know.
    for (const { name } of missing()) aptGet('install', '-y', '--no-install-recommends', name);
  }
  for (const { name, help } of missing()) console.error(`The tests need ${name}. ${help}`);
  if (missing().length > 0) process.exit(1);
}
