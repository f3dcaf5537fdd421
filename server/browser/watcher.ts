// The server puts this before the shell's scripts. It is on the way to the first screen, so keep it small.
import {
  BROKEN_SHELL_PARAMETER,
  KEPT_BOOKINGS_KEY,
  WATCHER,
  type Watcher,
} from '@gangway/shared/contract';
import { apologise } from './apology';
import { failed, lastReport, used } from './reporter';

/** For the shell it counts from when its scripts have run, so that a slow link is never taken for a shell that hangs. */
const DEADLINE_MS = 10_000;
/** React gets to render before the page is judged. */
const SETTLE_MS = 300;

const { shell: id = '', format, last } = document.currentScript?.dataset ?? {};
const shell = { remote: 'shell', id };
const root = document.getElementById('root');
const placeholder = root?.firstElementChild;
let hasRun = false;
let hasFailed = false;
let hasGivenWay = false;

function addressWith(brokenShell?: string): URL {
  const url = new URL(location.href);
  if (brokenShell) url.searchParams.set(BROKEN_SHELL_PARAMETER, brokenShell);
  else url.searchParams.delete(BROKEN_SHELL_PARAMETER);
  return url;
}

async function checkShell() {
  // A browser that is too old has had its root taken away.
  const isDown = root?.isConnected && (placeholder?.isConnected || !root.firstChild);
  if (!isDown || !hasRun || hasGivenWay) return;
  hasGivenWay = true;
  if (!hasFailed) failed('blank', 'The shell showed nothing', shell);
  // With no answer from the server, another page would not load either.
  const deadline = new Promise((resolve) => setTimeout(resolve, DEADLINE_MS));
  if (navigator.onLine && (await Promise.race([lastReport, deadline])) && !last)
    location.replace(addressWith(id));
  else await apologise(root);
}

function onFailure(...failure: Parameters<typeof failed>) {
  if (!failed(...failure)) return;
  hasFailed = true;
  setTimeout(() => void checkShell(), SETTLE_MS);
}

// A reload then tries the live shell again, which may have been mended.
if (last) history.replaceState(history.state, '', addressWith());

addEventListener(
  'error',
  ({ target, error, filename, lineno, colno }) => {
    if (target === window) {
      onFailure('error', error, undefined, `${filename}:${lineno}:${colno}`);
    } else if (target instanceof HTMLScriptElement && target.defer) {
      onFailure('load', 'A script of the shell did not load', shell);
    }
  },
  true,
);
addEventListener('unhandledrejection', ({ reason }) => failed('rejection', reason));
addEventListener('DOMContentLoaded', () => {
  hasRun = true;
  setTimeout(() => void checkShell(), hasFailed ? SETTLE_MS : DEADLINE_MS);
});

Object.assign(window, { [WATCHER]: { failed, used } satisfies Watcher });

// A shell of format 1 knows nothing of the bookings that a later one keeps, so its sign-out would leave them.
if (format === '1') {
  const forget = () => localStorage.removeItem(KEPT_BOOKINGS_KEY);
  addEventListener('pagehide', forget);
  forget();
}
