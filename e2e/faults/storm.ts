import type { Operation } from '@gangway/demo/stripe';
import { until } from '@gangway/server/testing';
import pg from 'pg';
import { rowsOf } from './audit';
import type { Crowd } from './crowd';
import type { Installation } from './installation';
import type { ServerProcess } from './server-process';

/** Stops a server's work at a chosen point. Resolves once it has, with the way to let it go on. */
export type Trap = (site: Installation, server: ServerProcess) => Promise<() => unknown>;

export function atStripe(operation: Operation, when: 'before' | 'after'): Trap {
  return async ({ stripe }) => {
    stripe.stall(operation, { when });
    await stripe.stalled(operation);
    return () => stripe.resume();
  };
}

/** Inside a transaction, just as it comes to write to this table. */
export function atTable(table: string): Trap {
  return async ({ databaseUrl, context }, { name }) => {
    const holder = new pg.Client(databaseUrl).on('error', () => undefined);
    await holder.connect();
    await holder.query(`begin; lock table ${table} in share mode`);
    const waiting = `select from pg_stat_activity
      where application_name = '${name}' and wait_event_type = 'Lock'`;
    // One may be a webhook's and one the reconciler's, so the third is surely a guest's.
    await until(async () => (await rowsOf(context.db, waiting)).length >= 3);
    return () => holder.end();
  };
}

/** With letters taken from the queue and not yet sent. */
export const atRelay: Trap = async (site, server) => {
  await site.relay.stall(server.name);
  // The other server goes on to stall as well, and catches up afterwards.
  const releaseCard = await atStripe('paymentIntents.confirm', 'before')(site, server);
  return () => [releaseCard(), site.relay.resume()];
};

/** Whatever the servers count minutes from is moved into the past. */
export async function passMinutes({ context: { db } }: Installation, minutes: number) {
  for (const [table, column, filter] of [
    ['extra_orders', 'held_until', `status = 'held'`],
    ['payment_attempts', 'active_at', `status not in ('paid', 'cancelled')`],
    ['refunds', 'recheck_at', `status in ('requested', 'pending')`],
    ['pgboss.job', 'started_on', `state = 'active'`],
    ['pgboss.job', 'start_after', `state = 'retry'`],
    ['pgboss.version', 'maintained_on', 'true'],
  ]) {
    const key = table === 'pgboss.version' ? 'version' : 'id';
    // Rows in use are passed over, so that this never deadlocks with a server.
    await db.execute(`update ${table} set ${column} = ${column} - interval '${minutes} minutes'
      where ${key} in (select ${key} from ${table} where ${filter} for no key update skip locked)`);
  }
}

/** Resolves once the servers, left alone, have settled every payment and emptied the mail queue. */
export async function calm(site: Installation) {
  const unfinished = `select from payment_attempts where status not in ('paid', 'cancelled')
    union all select from refunds where status in ('requested', 'pending')
    union all select from pgboss.job where state <= 'active'`;
  await site.stripe.webhooksDelivered();
  await until(async () => {
    await passMinutes(site, 60);
    return (await rowsOf(site.context.db, unfinished)).length === 0;
  });
}

/** The answers that the crowd gets from now on. */
export function listen(crowd: Crowd) {
  const before = crowd.heard.length;
  return (outcome: string, server?: ServerProcess) =>
    crowd.heard
      .slice(before)
      .filter((reply) => reply.outcome === outcome && (!server || reply.server === server.name));
}
