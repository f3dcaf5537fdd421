import { demoCatalogue } from '@gangway/demo/catalogue';
import { STATEMENT_WRITERS } from '@gangway/server/testing';
import {
  importBookingsCall,
  importCatalogueCall,
  importStatementCall,
  REQUIRED_IMPORT_COLUMNS,
} from '@gangway/shared/contract';
import type { Result } from '../result';
import { timeCall } from './client';
import { ratioResult, type Side } from './ratio';
import { adminTokenOf } from './served';
import type { Services } from './services';

const [LARGE, SMALL] = [10_000, 1000];
const ROUNDS = 3;

/** A booking for each line of the large statement. One line in ten has no reference. */
function filesFor(lines: number) {
  const bookings = Array.from(
    { length: LARGE },
    (_, at) =>
      `S-${at + 10_000},AZ,Split to Dubrovnik,2035-06-02,7,Ann,Lee,lead${at}@example.com,2,EUR,2000`,
  );
  const credits = Array.from({ length: lines }, (_, at) => ({
    amount: 500,
    sender: 'Ann Lee',
    text: at % 10 ? `Deposit for booking S-${at + 10_000}` : `Holiday ${at}`,
  }));
  return {
    bookings: [REQUIRED_IMPORT_COLUMNS.join(), ...bookings].join('\n'),
    statement: STATEMENT_WRITERS['CAMT.053']!(credits),
  };
}

async function timeStatement({ postgres, serve }: Services, lines: number): Promise<number> {
  const server = await serve(await postgres.createDatabase());
  const token = await adminTokenOf(server);
  const post = (path: string, body: string, type = 'text/plain') =>
    timeCall({
      url: server.url,
      path,
      token,
      method: 'POST',
      headers: { 'content-type': type },
      body,
    });
  const { bookings, statement } = filesFor(lines);
  await post(
    importCatalogueCall.path,
    JSON.stringify(demoCatalogue(server.url)),
    'application/json',
  );
  await post(`${importBookingsCall.path}?noMail=true`, bookings);
  const ms = await post(importStatementCall.path, statement);
  await server.stop();
  return ms / 1000;
}

export async function* statementResults(services: Services): AsyncIterable<Result> {
  const [large, small] = [LARGE, SMALL].map((lines) => ({
    name: String(lines),
    rounds: [] as number[],
  })) as [Side, Side];
  for (let round = 1; round <= ROUNDS; round++) {
    console.log(`Reading statements, round ${round} of ${ROUNDS}...`);
    small.rounds.push(await timeStatement(services, SMALL));
    large.rounds.push(await timeStatement(services, LARGE));
  }
  yield ratioResult('Statement, 10,000 against 1,000 lines', ['at most', 11], 's', [large, small]);
}
