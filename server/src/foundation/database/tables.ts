import { pgTable, text } from 'drizzle-orm/pg-core';

/** One row, which says whether this database is a demo's or an operator's. */
export const installation = pgTable('installation', {
  purpose: text().$type<'demo' | 'production'>().primaryKey(),
});
