import type { BankOption, Extra } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Connection, Database } from '../db/connection';

/**
 * A mail that is owed. It is written only when it is sent, so the queue holds no secret link,
 * and a link's lifetime starts when it leaves.
 */
export type Letter =
  | { kind: 'bank-details'; userId: number; bookingId: number; account: BankOption }
  | { kind: 'extra-ticket'; userId: number; bookingId: number; extra: Extra }
  | { kind: 'password-reset'; userId: number }
  | { kind: 'payment-receipt' | 'seats-gone'; userId: number; paymentId: number }
  | { kind: 'refund-notice'; userId: number; refundId: string; hasFailed: boolean }
  | { kind: 'booking-confirmation'; userId: number; bookingId: number };

export interface QueuedLetter {
  id: string;
  data: Letter;
}

export interface MailQueue {
  /** Pass the transaction that causes the mail, so that both happen or neither does. */
  add: (tx: Database, letters: readonly Letter[]) => Promise<void>;
  take: (count: number) => Promise<QueuedLetter[]>;
  markSent: (id: string) => Promise<void>;
  retryLater: (id: string) => Promise<void>;
  close: () => Promise<void>;
}

const QUEUE = 'mail';

/** The waits double from a second or two up to about a day, and go on for some two weeks. */
const POLICY = {
  name: QUEUE,
  retryDelay: 1,
  retryBackoff: true,
  retryLimit: 30,
  retentionMinutes: 30 * 24 * 60,
  // When a letter taken by a server that died is offered again.
  expireInSeconds: 90,
};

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
    add: async (tx, letters) => {
      // Someone is waiting for a reset, so it overtakes a large import's mail.
      const priority = (letter: Letter) => (letter.kind === 'password-reset' ? 1 : 0);
      const jobs = letters.map((data) => ({ name: QUEUE, data, priority: priority(data) }));
      if (jobs.length > 0) await boss.insert(jobs, { db: within(tx) });
    },
    take: (batchSize) => boss.fetch<Letter>(QUEUE, { batchSize }),
    markSent: (id) => boss.complete(QUEUE, id),
    retryLater: (id) => boss.fail(QUEUE, id),
    close: () => boss.stop({ graceful: false }),
  };
}
