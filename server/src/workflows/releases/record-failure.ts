import type { FailureReport } from '@gangway/shared/contract';
import { notFound } from '../../foundation/http/refusal';
import { countFailure } from '../../records/releases/save-release';
import type { Context } from '../context';

const MESSAGE_LENGTH = 200;

/** An error can quote what a guest typed, so whatever looks like an address or a number goes. */
function withoutPersonalData(message: string): string {
  return message
    .replace(/\S+@\S+|[\w+-]*\d[\w+-]*/g, (word) => (word.length > 4 ? '…' : word))
    .slice(0, MESSAGE_LENGTH);
}

export async function recordFailure(context: Context, report: FailureReport): Promise<void> {
  if (!(await context.releases.manifest(report.remote, report.id))) throw notFound();
  const message = withoutPersonalData(report.message);
  await countFailure(context.db, { ...report, message }, context.now());
}
