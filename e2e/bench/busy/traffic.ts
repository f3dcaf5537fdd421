import { setTimeout as pause } from 'node:timers/promises';
import { send, type Answer } from '../server/client';
import type { Guest } from './guests';

const BYSTANDER_EVERY_MS = 20;

/**
 * Starts a call at every interval until `trial` ends. It does not wait for answers, or a server
 * that stalls would be asked less, and its stall would count only once.
 */
async function paced(
  intervalMs: number,
  call: (count: number) => Promise<Answer>,
  trial: Promise<unknown>,
): Promise<Answer[]> {
  let isOver = false;
  const over = trial.finally(() => (isOver = true));
  const answers: Promise<Answer>[] = [];
  const start = performance.now();
  while (!isOver) {
    answers.push(call(answers.length));
    await pause(Math.max(start + answers.length * intervalMs - performance.now(), 0));
  }
  await over;
  return Promise.all(answers);
}

export function summariesDuring(trial: Promise<unknown>, bystanders: Guest[]): Promise<Answer[]> {
  const summary = (count: number) => send(bystanders[count % bystanders.length]!.summary);
  return paced(BYSTANDER_EVERY_MS, summary, trial);
}

/** Every form saves once a second. */
export function autosavesDuring(trial: Promise<unknown>, forms: Guest[]): Promise<Answer[]> {
  const save = (count: number) =>
    send(forms[count % forms.length]!.saves[Math.floor(count / forms.length) % 2]!);
  return paced(1000 / forms.length, save, trial);
}
