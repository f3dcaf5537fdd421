import { setTimeout as pause } from 'node:timers/promises';
import type { Result } from '../result';
import { timeCall, type Reply } from '../server/client';
import { timeImport } from '../server/imports';
import { latencyRounds } from '../server/latency';
import { ratioResult } from '../server/ratio';
import { bookingsFile, madeBooking } from '../server/season';
import type { Served } from '../server/served';
import type { Services } from '../server/services';
import { settleIn } from '../server/settle-in';
import { throughput } from '../server/throughput';
import { percentile } from '../statistics';
import { guestsOf, type Guest } from './guests';
import { summariesDuring } from './traffic';
import { heldLock, importAgain, receipts, rush, type Outcome } from './trials';

const SIZE = 100_000;
const ROUNDS = 5;
const TRIAL_ROUNDS = 3;
const QUIET_MS = 4000;
const ARRIVING = 300;

/** Bookings on trips to come. An offset gives a group of its own, which is repriced if it is even. */
function serials(offset: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => 70_000 + index * 30 + offset);
}

/** Raises the price of every other booking. */
function repricedFile(round: number): string {
  return bookingsFile(SIZE, (serial) => ({
    total_cost: Number(madeBooking(serial, SIZE).cells.total_cost) + (serial % 2 ? 0 : round + 1),
  }));
}

function p95(replies: Reply[]): number {
  return percentile(
    replies.map(({ ms }) => ms),
    95,
  );
}

async function* saveResults(server: Served, guests: Guest[]): AsyncIterable<Result> {
  const saves = [0, 1].flatMap((turn) => guests.map((guest) => guest.saves[turn]!));
  const summaries = [...guests, ...guests].map(({ summary }) => summary);
  const [saved = [], read = []] = await latencyRounds([saves, summaries], ROUNDS, 50);
  yield ratioResult('A passenger save, median', ['at most', 2.5], 'ms', [
    { name: 'save', rounds: saved },
    { name: 'summary', rounds: read },
  ]);
  const rates = await throughput(server, saves, ROUNDS);
  yield ratioResult('Saves against a bare route', ['at least', 0.7], 'a second', rates);
}

/** Each round's p95 is held against that of a quiet spell just before it. */
async function trialResult(
  measure: string,
  target: number,
  bystanders: Guest[],
  trial: (round: number) => Promise<Outcome>,
): Promise<Result> {
  const quiet: number[] = [];
  const outcomes: Outcome[] = [];
  for (let round = 0; round < TRIAL_ROUNDS; round++) {
    quiet.push(p95(await summariesDuring(pause(QUIET_MS), bystanders)));
    outcomes.push(await trial(round));
  }
  const result = ratioResult(measure, ['at most', target], 'ms', [
    { name: 'busy', rounds: outcomes.map(({ summaries }) => p95(summaries)) },
    { name: 'quiet', rounds: quiet },
  ]);

  const saves = outcomes.flatMap((outcome) => outcome.saves ?? []);
  const putOff = saves.filter(({ status }) => status === 503).length;
  const calls = outcomes.flatMap(({ summaries, others = [] }) => [...summaries, ...others]);
  const errors = [...calls, ...saves].filter(({ status }) => status !== 200).length - putOff;
  const longest = Math.max(...outcomes.flatMap(({ summaries }) => summaries.map(({ ms }) => ms)));
  const figures = [result.figures, `longest ${longest.toFixed(0)} ms`, `${errors} errors`];
  const others = outcomes.flatMap((outcome) => outcome.others ?? []);
  if (others.length > 0) figures.push(`the other calls' p95 ${p95(others).toFixed(0)} ms`);
  if (saves.length > 0) figures.push(`${putOff} of ${saves.length} saves told to try again`);
  return { ...result, figures: figures.join('; '), isMet: result.isMet && errors === 0 };
}

export async function* busyResults({ postgres, relay, serve }: Services): AsyncIterable<Result> {
  console.log('Importing, for a busy day...');
  const database = await postgres.createDatabase();
  await timeImport(database, relay.url, bookingsFile(SIZE));
  await settleIn(database);
  const server = await serve(database);
  const guests = (offset: number, count: number) => guestsOf(server, SIZE, serials(offset, count));
  const bystanders = await guests(1, 200);
  const savers = await guests(2, 200);
  const arriving = await guests(3, ARRIVING * TRIAL_ROUNDS);
  const forms = savers.slice(0, 50);
  for (const { summary } of bystanders) await timeCall(summary);

  console.log('Timing a busy day...');
  yield* saveResults(server, savers);
  yield await trialResult('Summary p95, 300 signing in and 50 saving', 15, bystanders, (round) =>
    rush(arriving.slice(round * ARRIVING, (round + 1) * ARRIVING), forms),
  );
  yield await trialResult("Bystander's p95, a held lock with 25 waiters", 10, bystanders, () =>
    heldLock(server, savers[0]!, bystanders),
  );
  yield await trialResult("Bystander's p95, 30 receipts at once", 10, bystanders, () =>
    receipts(savers.slice(0, 30), bystanders),
  );
  yield await trialResult("Bystander's p95, an import changing 50,000", 10, bystanders, (round) =>
    importAgain(server, repricedFile(round), forms, bystanders),
  );
}
