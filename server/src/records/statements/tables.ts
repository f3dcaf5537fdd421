import type { CreditStatus, StatementColumns } from '@gangway/shared/contract';
import type { Currency } from '@gangway/shared/domain';
import { sql } from 'drizzle-orm';
import {
  boolean,
  date,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { id, instant, minorUnits } from '../../foundation/database/columns';
import { ledgerEntries } from '../ledger/tables';

/** Money that a bank statement shows coming in. */
export const bankCredits = pgTable(
  'bank_credits',
  {
    id: id(),
    /** The same for one transfer in two statements, and different for two equal transfers. */
    key: text().notNull().unique(),
    /** Keys can be compared only within one format. */
    format: text().notNull(),
    fileHash: text().notNull(),
    date: date().notNull(),
    amount: minorUnits().notNull(),
    currency: text().$type<Currency>().notNull(),
    sender: text().notNull(),
    /** With a line break wherever the bank may have cut a word. */
    text: text().notNull(),
    /** The bookings whose reference is in the text, wholly or nearly. */
    namedIds: jsonb().$type<number[]>().notNull(),
    status: text().$type<CreditStatus>().notNull(),
    doubt: text(),
    version: integer().notNull().default(0),
    /** Null for a sure match. */
    decidedBy: text(),
    changedAt: instant().notNull(),
  },
  (table) => [
    index('bank_credits_waiting')
      .on(table.id)
      .where(sql`status = 'waiting'`),
    index().on(table.changedAt, table.id),
    index().on(table.date),
    index().on(table.fileHash),
  ],
);

export type BankCredit = typeof bankCredits.$inferSelect;

/** The ledger lines that stand for a credit. */
export const creditParts = pgTable(
  'credit_parts',
  {
    creditId: integer()
      .notNull()
      .references(() => bankCredits.id),
    lineId: integer()
      .notNull()
      .references(() => ledgerEntries.id),
    /** The line was in the ledger before, so undoing leaves it there. */
    wasThere: boolean().notNull(),
  },
  (table) => [primaryKey({ columns: [table.creditId, table.lineId] }), index().on(table.lineId)],
);

/** How a clerk mapped the columns of sheets with these headings. */
export const statementLayouts = pgTable('statement_layouts', {
  headingsHash: text().primaryKey(),
  columns: jsonb().$type<StatementColumns>().notNull(),
});
