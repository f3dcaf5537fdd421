import { readSettings } from '@gangway/server';
import { recordStatements } from '@gangway/server/testing';
import type { Result } from '../result';
import { searchCalls, summaryCalls } from './calls';
import type { Call } from './client';
import { timeImport, type Imported } from './imports';
import { latencyRounds } from './latency';
import { ratioResult } from './ratio';
import { bookingsFile } from './season';
import type { Served } from './served';
import type { Services } from './services';
import { settleIn } from './settle-in';
import { dropDatabase } from './sql';
import { throughput } from './throughput';

const [LARGE, SMALL] = [100_000, 10_000];
const IMPORT_ROUNDS = 5;
const ROUNDS = 7;
const GUESTS = 500;
const SEARCHES = 390;

const SIZES = '100,000 against 10,000';

function bySize([large = [], small = []]: number[][]): Parameters<typeof ratioResult>[3] {
  return [
    { name: String(LARGE), rounds: large },
    { name: String(SMALL), rounds: small },
  ];
}

function* importResults([large = [], small = []]: Imported[][]): Iterable<Result> {
  const seconds = [large, small].map((rounds) => rounds.map((round) => round.seconds));
  yield ratioResult(`Import, ${SIZES} rows`, ['at most', 11], 's', bySize(seconds));
  const peaks = large.map(({ peakMb }) => Math.round(peakMb));
  yield {
    measure: 'Peak memory importing 100,000 rows',
    target: 'under 600 MB',
    measured: `${Math.max(...peaks)} MB`,
    figures: `the highest of ${peaks.length} rounds; the lowest was ${Math.min(...peaks)} MB`,
    isMet: Math.max(...peaks) < 600,
    samples: { MB: peaks },
  };
}

/** Run it before any other call: a guest's first opening also accepts their place. */
async function statementCount(server: Served, calls: Call[]): Promise<Result> {
  const recorded = await recordStatements(readSettings(server.env), [...calls, ...calls]);
  const counts = recorded.map((statements) => statements.length);
  const [first, later] = [counts.slice(0, calls.length), counts.slice(calls.length)];
  return {
    measure: 'SQL statements per summary call',
    target: 'at most 4',
    measured: String(Math.max(...counts)),
    figures: `at most ${Math.max(...first)} on a first opening, and ${Math.max(...later)} after`,
    isMet: Math.max(...counts) <= 4,
  };
}

async function* callResults(large: Served, small: Served): AsyncIterable<Result> {
  const guests = await summaryCalls(large, LARGE, GUESTS);
  yield await statementCount(large, guests);
  const calls = {
    Summary: [guests, await summaryCalls(small, SMALL, GUESTS)],
    Search: [await searchCalls(large, LARGE, SEARCHES), await searchCalls(small, SMALL, SEARCHES)],
  };
  for (const [name, sides] of Object.entries(calls)) {
    const scores = bySize(await latencyRounds(sides, ROUNDS, 95));
    yield ratioResult(`${name} p95, ${SIZES} bookings`, ['at most', 1.25], 'ms', scores);
  }
  const rates = await throughput(large, guests, ROUNDS);
  yield ratioResult(
    'Summary throughput against a bare route',
    ['at least', 0.8],
    'a second',
    rates,
  );
}

export async function* serverResults({ postgres, relay, serve }: Services): AsyncIterable<Result> {
  const files = [LARGE, SMALL].map((size) => bookingsFile(size));
  const imports = files.map((): Imported[] => []);
  const kept: string[] = [];
  for (let round = 1; round <= IMPORT_ROUNDS; round++) {
    console.log(`Importing, round ${round} of ${IMPORT_ROUNDS}...`);
    for (const side of [1, 0]) {
      const database = await postgres.createDatabase();
      imports[side]!.push(await timeImport(database, relay.url, files[side]!));
      if (round < IMPORT_ROUNDS) await dropDatabase(database);
      else await settleIn((kept[side] = database));
    }
  }
  yield* importResults(imports);

  console.log('Timing calls...');
  yield* callResults(await serve(kept[0]!), await serve(kept[1]!));
}
