import { healthCall, messages } from '@gangway/shared/contract';
import { sql } from 'drizzle-orm';
import { serve } from '../../foundation/http/serve';
import type { Context } from '../../workflows/context';
import { endsWithin } from '../../foundation/ends-within';
import type { Api } from '../../foundation/http/api';
import { Refusal } from '../../foundation/http/refusal';

const DEADLINE_MS = 3000;

/**
 * An update could fit in a page that is already on disk. This table is emptied at each commit, so
 * it always needs new space, and a read-only database refuses the CREATE even when it exists.
 */
const WRITE_PROBE = sql`do $$ begin
  create temporary table if not exists health_probe (filler integer) on commit delete rows;
  insert into health_probe select generate_series(1, 1000);
end $$`;

export function healthRoutes(api: Api, { db, log }: Context): void {
  // Anyone may ask, so those who ask at once share one write.
  let probe: Promise<boolean> | undefined;

  function isWritable() {
    return (probe ??= endsWithin(DEADLINE_MS, db.execute(WRITE_PROBE))
      .then((isInTime) => {
        if (!isInTime) throw new Error(`No answer in ${DEADLINE_MS} ms`);
        return true;
      })
      .catch((err: unknown) => {
        log.error({ err }, 'the database cannot be written to');
        return false;
      })
      .finally(() => (probe = undefined)));
  }

  serve(api, healthCall, async () => {
    if (!(await isWritable())) throw new Refusal(503, 'UNAVAILABLE', messages.unexpectedError);
    return { status: 'ok' } as const;
  });
}
