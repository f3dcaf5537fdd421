import type { Database } from './connection';

/**
 * For prepared statements. Drizzle takes longer to build a query, and PostgreSQL to plan it, than
 * both take to run it. Give each a name of its own.
 */
export function oncePerHandle<Statement>(
  prepare: (db: Database) => Statement,
): (db: Database) => Statement {
  const statements = new WeakMap<Database, Statement>();
  return (db) => {
    const statement = statements.get(db) ?? prepare(db);
    statements.set(db, statement);
    return statement;
  };
}
