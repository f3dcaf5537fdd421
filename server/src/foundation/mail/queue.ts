import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Connection, Database } from '../database/connection';

/**
 * What is stored of a mail that is owed: its kind, and the ids that it is about. It is written only
 * when it is sent, so the queue holds no secret link, and a link's lifetime starts when it leaves.
 */
export interface MailData {
  kind: string;
  bookingId?: number;
}

export interface OwedMail extends MailData {
  /** A higher one is sent first. */
  priority?: number;
}

export interface QueuedMail {
  id: string;
  data: MailData;
}

export interface MailQueue {
  /** Pass the transaction that causes the mail, so that both happen or neither does. */
  add: (tx: Database, mails: readonly OwedMail[]) => Promise<void>;
  /** Drops every mail, sent or not, whose data holds this address. */
  forget: (tx: Database, address: string) => Promise<void>;
  take: (count: number) => Promise<QueuedMail[]>;
  markSent: (id: string) => Promise<void>;
  /** The waits double from a second or two up to about a day. */
  retryLater: (id: string, cause: string) => Promise<void>;
  /** The same, but never for longer than five minutes. */
  retrySoon: (id: string, cause: string) => Promise<void>;
  close: () => Promise<void>;
}

const QUEUE = 'mail';

const POLICY = {
  name: QUEUE,
  retryDelay: 1,
  retryBackoff: true,
  // A mail is given up for its age, never for its number of tries.
  retryLimit: 1_000_000,
  retentionMinutes: 30 * 24 * 60,
  // When a mail taken by a server that died is offered again.
  expireInSeconds: 90,
};

// pg-boss 10 has no ceiling for its back-off.
const CAP_WAIT = `update pgboss.job set start_after = least(start_after, now() + interval '5 minutes')
  where name = $1 and id = $2`;

/** Runs pg-boss's numbered-parameter SQL on a Drizzle transaction. */
function within(tx: Database): PgBoss.Db {
  return {
    executeSql: async (text, values: unknown[]) => {
      const chunks = text
        .split(/\$(\d+)/)
        .map((part, i) => (i % 2 ? sql.param(values[Number(part) - 1] ?? null) : sql.raw(part)));
      return (await tx.execute(sql.join(chunks))) as { rows: unknown[] };
    },
  };
}

export async function openMailQueue(connection: Connection, log: Logger): Promise<MailQueue> {
  const boss = new PgBoss({
    db: { executeSql: connection.executeSql },
    schedule: false,
    maintenanceIntervalSeconds: 30,
  });
  boss.on('error', (err) => log.warn({ err }, 'mail queue upkeep failed'));
  await connection.exclusively(async () => {
    await boss.start();
    await boss.createQueue(QUEUE, POLICY);
  });

  return {
    add: async (tx, mails) => {
      const jobs = mails.map(({ priority = 0, ...data }) => ({ name: QUEUE, data, priority }));
      if (jobs.length > 0) await boss.insert(jobs, { db: within(tx) });
    },
    forget: async (tx, address) => {
      for (const table of [sql`pgboss.job`, sql`pgboss.archive`]) {
        await tx.execute(
          sql`delete from ${table} where ${address} in (data ->> 'email', data ->> 'oldEmail', data ->> 'newEmail')`,
        );
      }
    },
    take: async (batchSize) => {
      // pg-boss answers a failed query with no mails, so the query is awaited here as well.
      let query: ReturnType<Connection['executeSql']> | undefined;
      const db: PgBoss.Db = {
        executeSql: (text, values) => (query = connection.executeSql(text, values)),
      };
      const mails = await boss.fetch<MailData>(QUEUE, { batchSize, db });
      await query;
      return mails;
    },
    markSent: (id) => boss.complete(QUEUE, id),
    retryLater: (id, cause) => boss.fail(QUEUE, id, { cause }),
    retrySoon: async (id, cause) => {
      await boss.fail(QUEUE, id, { cause });
      await connection.executeSql(CAP_WAIT, [QUEUE, id]);
    },
    close: () => boss.stop({ graceful: false }),
  };
}
