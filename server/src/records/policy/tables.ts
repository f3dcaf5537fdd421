import { boolean, integer, pgTable, text } from 'drizzle-orm/pg-core';

/** One row, of what holds for the whole installation. */
export const policy = pgTable('policy', {
  id: integer().primaryKey(),
  requiresAuthenticator: boolean().notNull().default(false),
  /** Names the data key that the last server started with, so that one without it is stopped. */
  dataKeyId: text(),
});
