import { setTimeout as pause } from 'node:timers/promises';
import { sweepExpired } from '../../records/accounts/sweep-expired';
import { resealData } from '../../records/policy/data-keys';
import { trimTabs } from '../../records/releases/tabs';
import { clearSearchArrears } from '../../records/search/catch-up';
import type { Context } from '../../workflows/context';
import { eraseDue } from '../../workflows/erasure/erase-due';
import { warnOfBacklog } from '../../workflows/mail-delivery/backlog';
import { checkStripe } from '../../workflows/payments/check-stripe';
import { reconcile } from '../../workflows/payments/reconciler';
import { queueReminders } from '../../workflows/reminders/queue-reminders';

interface Chore {
  name: string;
  everyMs: number;
  run: (context: Context, signal: AbortSignal) => Promise<unknown>;
}

const CHORES: Chore[] = [
  { name: 'reconcile payments', everyMs: 20_000, run: reconcile },
  { name: 'check the Stripe keys', everyMs: 60 * 60_000, run: checkStripe },
  { name: 'watch the mail queue', everyMs: 60 * 60_000, run: warnOfBacklog },
  { name: 'queue reminders', everyMs: 5 * 60_000, run: queueReminders },
  { name: 'sweep expired rows', everyMs: 60 * 60_000, run: sweepExpired },
  {
    name: 'catch up the search',
    everyMs: 5 * 60_000,
    run: ({ db }, signal) => clearSearchArrears(db, signal),
  },
  { name: 'forget old tabs', everyMs: 60 * 60_000, run: ({ db, now }) => trimTabs(db, now()) },
  { name: 'encrypt with the first key', everyMs: 60 * 60_000, run: resealData },
  { name: 'erase passports', everyMs: 60 * 60_000, run: eraseDue },
];

/** The wait between two rounds. It ends early when the signal aborts. */
export type Rest = (ms: number, signal: AbortSignal) => Promise<unknown>;

const byTheClock: Rest = (ms, signal) => pause(ms, null, { signal }).catch(() => null);

/** Each runs at once, for what a crash or downtime left behind, and from then on every so often. */
export function startChores(context: Context, rest = byTheClock): { stop: () => Promise<unknown> } {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function repeat({ name, everyMs, run }: Chore) {
    while (!signal.aborted) {
      await run(context, signal).catch((err: unknown) =>
        context.log.warn({ err, chore: name }, 'chore failed'),
      );
      await rest(everyMs, signal);
    }
  }

  const running = Promise.all(CHORES.map(repeat));
  return {
    stop: () => {
      stopping.abort();
      return running;
    },
  };
}
