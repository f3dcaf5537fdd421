import { importPaths } from '@gangway/shared/contract';
import { setTimeout as pause } from 'node:timers/promises';
import { send, timeCall, type Reply } from '../server/client';
import { adminTokenOf, type Served } from '../server/served';
import { withDatabase } from '../server/sql';
import type { Guest } from './guests';
import { autosavesDuring, summariesDuring } from './traffic';

const RUSH_MS = 10_000;
const HELD_MS = 8000;
const WAITERS = 25;
const RETRY_MS = 500;

export interface Outcome {
  /** The calls that are timed. */
  summaries: Reply[];
  /** Other calls that must not fail. */
  others?: Reply[];
  /** Saves that may be told to try again. */
  saves?: Reply[];
}

/** The guests arrive evenly, and each signs in and opens their booking. */
export async function rush(arriving: Guest[], forms: Guest[]): Promise<Outcome> {
  const signIns: Reply[] = [];
  const summaries = Promise.all(
    arriving.map(async ({ signIn, summary }, index) => {
      await pause((index * RUSH_MS) / arriving.length);
      const signedIn = await send(signIn);
      signIns.push(signedIn);
      const { token = '' } = JSON.parse(signedIn.text) as { token?: string };
      return send({ ...summary, token });
    }),
  );
  const saves = await autosavesDuring(summaries, forms);
  return { summaries: await summaries, others: [...signIns, ...saves] };
}

export function heldLock(server: Served, guest: Guest, bystanders: Guest[]): Promise<Outcome> {
  return withDatabase(server.env.DATABASE_URL!, async (client) => {
    await client.query('begin');
    await client.query('select from bookings where id = $1 for update', [guest.bookingId]);
    const held = pause(HELD_MS).then(() => client.query('commit'));
    const saves: Reply[] = [];
    const waiters = Array.from({ length: WAITERS }, async () => {
      for (;;) {
        const reply = await send(guest.saves[0]);
        saves.push(reply);
        if (reply.status !== 503) return;
        await pause(RETRY_MS);
      }
    });
    const summaries = await summariesDuring(held, bystanders);
    await Promise.all(waiters);
    return { summaries, saves };
  });
}

export async function importAgain(
  server: Served,
  file: string,
  forms: Guest[],
  bystanders: Guest[],
): Promise<Outcome> {
  const imported = timeCall({
    url: server.url,
    token: await adminTokenOf(server),
    method: 'POST',
    path: importPaths.bookings,
    headers: { 'content-type': 'text/csv' },
    body: file,
  });
  const [summaries, saves] = await Promise.all([
    summariesDuring(imported, bystanders),
    autosavesDuring(imported, forms),
  ]);
  return { summaries, saves };
}

export async function receipts(guests: Guest[], bystanders: Guest[]): Promise<Outcome> {
  const drawn = Promise.all(guests.map(({ receipt }) => send(receipt)));
  return { summaries: await summariesDuring(drawn, bystanders), others: await drawn };
}
