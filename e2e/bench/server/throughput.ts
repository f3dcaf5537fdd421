import { readSettings } from '@gangway/server';
import { recordStatements } from '@gangway/server/testing';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { callsPerSecond, type Call } from './client';
import type { Side } from './ratio';
import { serve, type Served } from './served';

const CONNECTIONS = 16;
const SECONDS = 2;
const WARM_UP_ROUNDS = 2;

/** The calls made a second in each round: by Gangway, and by a bare route with the same SQL. */
export async function throughput(
  gangway: Served,
  calls: Call[],
  rounds: number,
): Promise<[Side, Side]> {
  const file = join(gangway.dataDir, 'statements.json');
  await writeFile(file, JSON.stringify(await recordStatements(readSettings(gangway.env), calls)));
  const bare = await serve([join(import.meta.dirname, 'bare-server.js'), file], gangway.env);
  const bareCalls = calls.map((call, n) => ({ ...call, url: bare.url, path: `/calls/${n}` }));

  const [ours, theirs]: [number[], number[]] = [[], []];
  try {
    for (let round = 0; round < WARM_UP_ROUNDS + rounds; round++) {
      ours.push(await callsPerSecond(calls, CONNECTIONS, SECONDS));
      theirs.push(await callsPerSecond(bareCalls, CONNECTIONS, SECONDS));
    }
  } finally {
    await bare.stop();
  }
  return [
    { name: 'Gangway', rounds: ours.slice(WARM_UP_ROUNDS) },
    { name: 'bare route', rounds: theirs.slice(WARM_UP_ROUNDS) },
  ];
}
