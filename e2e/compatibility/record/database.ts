import { startStripeSimulator } from '@gangway/demo/stripe';
import type * as Testing from '@gangway/server/testing';
import { execFileSync } from 'node:child_process';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres } from '../../../scripts/system-programs.js';
import { SITE, embeddedVersionIn, hashMigrations, type Stored } from '../stored';
import { drainMail, readAnswers } from '../witness';
import { READS, RECIPIENTS, fillDatabase } from './season';

/** JSON with a line for each route or answer: small, and a diff still shows which changed. */
function toLines(value: unknown): string {
  return `${JSON.stringify(value, null, 1).replace(/\n {3,}|\n {2}(?=[}\]])/g, '')}\n`;
}

function dump(databaseUrl: string): string {
  const flags = ['--no-owner', '--no-privileges', '--rows-per-insert=100'];
  const text = execFileSync(findPostgres('pg_dump') ?? 'pg_dump', [
    ...flags,
    databaseUrl,
  ]).toString();
  // Comments, and commands that only psql knows.
  return text.replace(/^(--|\\(un)?restrict ).*\n/gm, '').replace(/\n{3,}/g, '\n\n');
}

/** Runs a release's own server, with its still clock, and gives the files that describe what it stored. */
export async function recordDatabase(
  release: typeof Testing,
  checkout: string,
): Promise<Record<string, string>> {
  const embedded = await release.startTestServer();
  const embeddedVersion = embeddedVersionIn(embedded.context.settings.dataDir);
  const { body: description } = await embedded.call('GET /openapi.json').finally(embedded.stop);

  const postgres = await release.startPostgres();
  const DATABASE_URL = await postgres.createDatabase();
  const dataDir = await mkdtemp(join(tmpdir(), 'gangway-stripe-'));
  const stripe = await startStripeSimulator({ dataDir });
  const server = await release.startTestServer({ ...SITE, ...stripe.env, DATABASE_URL });
  try {
    const held = await fillDatabase(server, stripe);
    const [dumpedAt, sql] = [new Date().toISOString(), dump(DATABASE_URL)];
    const answers = await readAnswers(server, held.apiToken, READS);
    server.logs.length = 0;
    server.relay.isDown = false;
    const mail = await drainMail(server, RECIPIENTS);
    const migrations = hashMigrations(checkout);
    const stored: Stored = { dumpedAt, embeddedVersion, migrations, held, mail, answers };
    const account = JSON.parse(await readFile(join(dataDir, 'stripe-simulator.json'), 'utf8'));
    const { methods, intents, refunds } = account;
    return {
      'openapi.json': toLines(description),
      'database.sql': sql,
      'stored.json': toLines(stored),
      'stripe.json': toLines({ methods, intents, refunds }),
    };
  } finally {
    await server.stop();
    await stripe.close();
    await postgres.remove();
    await rm(dataDir, { recursive: true });
  }
}
