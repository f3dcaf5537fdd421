import type { MailBacklog, UnsentMail } from '@gangway/shared/contract';
import { sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import type { Context } from '../context';

const LISTED = 100;

// pg-boss gives a mail up by moving it, unfinished, to its archive, which it keeps for a week.
const UNSENT = sql`(
  select data, output, created_on, false as given_up, created_on < now() - interval '1 hour' as late
  from pgboss.job where state <= 'active'
  union all
  select data, output, created_on, true, false
  from pgboss.archive where state <= 'active'
) unsent`;

async function select<Row>(db: Database, query: SQL): Promise<Row[]> {
  return ((await db.execute(query)) as { rows: Row[] }).rows;
}

export async function countUnsent(db: Database): Promise<Omit<MailBacklog, 'letters'>> {
  const query = sql`select
    count(*) filter (where not given_up)::int as waiting,
    count(*) filter (where late)::int as late,
    count(*) filter (where given_up)::int as "givenUp"
    from ${UNSENT}`;
  return theRow(await select<Omit<MailBacklog, 'letters'>>(db, query));
}

export async function mailBacklog(db: Database): Promise<MailBacklog> {
  const query = sql`select
    data->>'kind' as kind,
    coalesce(data->>'email', data->>'oldEmail', data->>'newEmail', users.email) as "to",
    to_char(created_on at time zone 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS"Z"') as "queuedAt",
    given_up as "isGivenUp",
    output->>'cause' as cause
    from ${UNSENT} left join users on users.id = (data->>'userId')::int
    where late or given_up order by created_on limit ${LISTED}`;
  return { ...(await countUnsent(db)), letters: await select<UnsentMail>(db, query) };
}

/** A single failure is only a warning. This is the line for ops to set an alert on. */
export async function warnOfBacklog({ db, log }: Context): Promise<void> {
  const counts = await countUnsent(db);
  if (counts.late + counts.givenUp > 0) {
    log.error(counts, 'mail is late or was given up; "gangway mail" lists it');
  }
}
