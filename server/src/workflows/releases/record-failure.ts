import type { FailureReport } from '@gangway/shared/contract';
import { sql } from 'drizzle-orm';
import { notFound } from '../../foundation/http/refusal';
import type { Context } from '../context';
import { releaseFailures } from '../../records/releases/tables';

const MESSAGE_LENGTH = 200;

/** An error can quote what a guest typed, so whatever looks like an address or a number goes. */
function withoutPersonalData(message: string): string {
  return message
    .replace(/\S+@\S+|[\w+-]*\d[\w+-]*/g, (word) => (word.length > 4 ? '…' : word))
    .slice(0, MESSAGE_LENGTH);
}

export async function recordFailure(
  context: Context,
  { remote, id, kind, ...report }: FailureReport,
): Promise<void> {
  if (!(await context.releases.manifest(remote, id))) throw notFound();
  const latest = { message: withoutPersonalData(report.message), lastAt: context.now() };
  await context.db
    .insert(releaseFailures)
    .values({ remote, releaseId: id, kind, count: 1, firstAt: latest.lastAt, ...latest })
    .onConflictDoUpdate({
      target: [releaseFailures.remote, releaseFailures.releaseId, releaseFailures.kind],
      set: { ...latest, count: sql`least(${releaseFailures.count} + 1, 1000000000)` },
    });
}
