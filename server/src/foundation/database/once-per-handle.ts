import type { Database } from './connection';

/**
 * For prepared statements. Drizzle takes longer to build a query, and PostgreSQL to plan it, than
 * both take to run it. Give each a name of its own.
 */
export function oncePerHandle<Statement>(
  prepare: (db: Database) => Statement,
): (db: Database) => Statement {
  const statements = new WeakMap<object, Statement>();
  return (db) => {
    // Every transaction on one connection has the same session.
    const { session } = db._;
    const statement = statements.get(session) ?? prepare(db);
    statements.set(session, statement);
    return statement;
  };
}
