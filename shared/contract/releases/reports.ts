/**
 * - `load`: a file was missing, altered or threw; `timeout`: it never came
 * - `render`, `error`, `rejection`: a throw in rendering, in a handler or timer, or in a promise
 * - `call`: a call to a route that the server lacks
 * - `blank`: a shell that showed nothing, and did not say why
 */
export const FAILURE_KINDS = [
  'load',
  'timeout',
  'render',
  'error',
  'rejection',
  'call',
  'blank',
] as const;
export type FailureKind = (typeof FAILURE_KINDS)[number];

/** A release was mounted, or a checkout was opened or paid in it. */
export const USE_KINDS = ['mount', 'opened', 'paid'] as const;

/** The server's script that reports for the page, and takes over from a shell that breaks. */
export interface Watcher {
  /** Without a release, the error's stack says whose it is. */
  failed: (kind: FailureKind, error: unknown, release?: { remote: string; id: string }) => void;
  used: (
    kind: (typeof USE_KINDS)[number],
    release: { remote: string; id: string },
    checkout?: string,
  ) => void;
}

/** The global that holds it. */
export const WATCHER = 'gangwayWatcher';

/** In a page's address, the id of the shell that has just broken there. */
export const BROKEN_SHELL_PARAMETER = 'broken-shell';
