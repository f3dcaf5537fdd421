import { setTimeout as pause } from 'node:timers/promises';
import { send, type Reply } from '../server/client';
import type { Guest } from './guests';

const BYSTANDER_EVERY_MS = 20;

/**
 * Starts a call at every interval until `trial` ends. It does not wait for replies, or a server
 * that stalls would be asked less, and its stall would count only once.
 */
async function paced(
  intervalMs: number,
  call: (count: number) => Promise<Reply>,
  trial: Promise<unknown>,
): Promise<Reply[]> {
  let isOver = false;
  const over = trial.finally(() => (isOver = true));
  const replies: Promise<Reply>[] = [];
  const start = performance.now();
  while (!isOver) {
    replies.push(call(replies.length));
    await pause(Math.max(start + replies.length * intervalMs - performance.now(), 0));
  }
  await over;
  return Promise.all(replies);
}

export function summariesDuring(trial: Promise<unknown>, bystanders: Guest[]): Promise<Reply[]> {
  const summary = (count: number) => send(bystanders[count % bystanders.length]!.summary);
  return paced(BYSTANDER_EVERY_MS, summary, trial);
}

/** Every form saves once a second. */
export function autosavesDuring(trial: Promise<unknown>, forms: Guest[]): Promise<Reply[]> {
  const save = (count: number) =>
    send(forms[count % forms.length]!.saves[Math.floor(count / forms.length) % 2]!);
  return paced(1000 / forms.length, save, trial);
}
