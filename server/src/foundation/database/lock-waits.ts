import { setTimeout as pause } from 'node:timers/promises';
import { isLockTimeout } from './errors';

/** How long any statement may keep its connection while it waits for a lock. */
export const BRIEF_WAIT_MS = 10;

const PATIENCE_MS = 5000;
const PAUSE_MS = { first: 50, longest: 1000 };

/** Well under the pool's size. */
const MOST_IN_LINE = 4;
/** Each try takes a connection for a moment, so thousands of them would fill the pool as well. */
const MOST_RETRYING = 100;

export interface LockWaits {
  /** Runs `work` again whenever it has given up on a lock, until its time is over. */
  retrying: <Result>(work: (msLeft: number) => Promise<Result>) => Promise<Result>;
  /** Tells `work` whether it is one of the few that may wait in PostgreSQL's own line. */
  rationed: <Result>(work: (mayWait: boolean) => Promise<Result>) => Promise<Result>;
}

/**
 * Whoever waits for a lock keeps a connection, so one locked booking could take them all. Only a
 * few may wait like that. The others give theirs back, and try again after a pause.
 */
export function limitLockWaits(): LockWaits {
  let inLine = 0;
  let pausing = 0;

  return {
    retrying: async (work) => {
      const end = performance.now() + PATIENCE_MS;
      const msLeft = () => Math.ceil(end - performance.now());
      for (let wait = PAUSE_MS.first; ; wait = Math.min(wait * 2, PAUSE_MS.longest)) {
        try {
          return await work(Math.max(msLeft(), BRIEF_WAIT_MS));
        } catch (error) {
          if (!isLockTimeout(error) || msLeft() <= 0 || pausing >= MOST_RETRYING) throw error;
        }
        pausing++;
        // Uneven, so that those who failed together do not come back together.
        await pause(Math.min(wait * (0.5 + Math.random()), msLeft()));
        pausing--;
      }
    },
    rationed: (work) => {
      if (inLine >= MOST_IN_LINE) return work(false);
      inLine++;
      return work(true).finally(() => inLine--);
    },
  };
}
