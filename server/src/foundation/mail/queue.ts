import type { BankOption, Extra } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import PgBoss from 'pg-boss';
import type { Logger } from 'pino';
import type { Connection, Database } from '../database/connection';
import type { ReceiptSlug } from '../../workflows/ledger/payment-receipt-mail';
import type { ReminderLetter } from '../../workflows/reminders/reminder-mail';

/**
 * A mail that is owed. It is written only when it is sent, so the queue holds no secret link,
 * and a link's lifetime starts when it leaves.
 */
export type Letter =
  | { kind: 'bank-details'; userId: number; bookingId: number; account: BankOption | null }
  | { kind: 'extra-ticket'; userId: number; bookingId: number; extra: Extra }
  | { kind: 'password-reset' | 'agent-invitation'; userId: number }
  | { kind: 'password-changed'; userId: number }
  | { kind: 'confirm-email'; userId: number; newEmail: string }
  | { kind: 'email-changed'; userId: number; oldEmail: string; newEmail: string }
  | { kind: 'contact-message'; messageId: number }
  | { kind: 'invitation'; bookingId: number; passengerId: number; email: string; isReminder?: true }
  | ReminderLetter
  | { kind: 'payment-receipt'; userId: number; paymentId: number; slug?: ReceiptSlug }
  | { kind: 'payment-failed'; userId: number; attemptId: string }
  | { kind: 'guest-removed'; userId: number; bookingId: number }
  | { kind: 'seats-gone'; userId: number; paymentId: number }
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
  // A letter is given up for its age, never for its number of tries.
  retryLimit: 1_000_000,
  retentionMinutes: 30 * 24 * 60,
  // When a letter taken by a server that died is offered again.
  expireInSeconds: 90,
};

/** Someone is waiting for a reset, and nobody for the mail of an import or of the schedule. */
const PRIORITIES: Partial<Record<Letter['kind'], number>> = {
  'password-reset': 1,
  'confirm-email': 1,
  'booking-confirmation': -1,
  reminder: -1,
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
    add: async (tx, letters) => {
      const jobs = letters.map((data) => ({
        name: QUEUE,
        data,
        priority: PRIORITIES[data.kind] ?? 0,
      }));
      if (jobs.length > 0) await boss.insert(jobs, { db: within(tx) });
    },
    take: async (batchSize) => {
      // pg-boss answers a failed query with no letters, so the query is awaited here as well.
      let query: ReturnType<Connection['executeSql']> | undefined;
      const db: PgBoss.Db = {
        executeSql: (text, values) => (query = connection.executeSql(text, values)),
      };
      const letters = await boss.fetch<Letter>(QUEUE, { batchSize, db });
      await query;
      return letters;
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
