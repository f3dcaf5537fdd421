import { and, eq, sql, type SQL } from 'drizzle-orm';
import {
  insertAll,
  isAnyOf,
  updateAll,
  type RowChange,
  type KeyedId,
} from '../../foundation/database/bulk-statements';
import type { Database } from '../../foundation/database/database';
import { theRow } from '../../foundation/database/the-row';
import { deletePasswordLinks } from './password-links';
import { deleteSessionsOf } from './sessions';
import { users, type User } from './tables';

/** `email` must be normalised, as the contract's `emailField` leaves it. */
export function findUserByEmail(db: Database, email: string): Promise<User | undefined> {
  return db.query.users.findFirst({ where: eq(users.email, email) });
}

type NewUser = typeof users.$inferInsert;

/** The account at this address. One that exists already is kept as it is. */
export async function findOrAddUser(tx: Database, wanted: NewUser): Promise<User> {
  await tx.insert(users).values(wanted).onConflictDoNothing();
  return theRow(await tx.select().from(users).where(eq(users.email, wanted.email)));
}

/** The same for many. Gives each account's id, with its address as the key. */
export async function findOrAddUsers(tx: Database, wanted: NewUser[]): Promise<KeyedId<string>[]> {
  const ending = sql`on conflict (email) do nothing returning id, email as key`;
  const created: KeyedId<string>[] = await insertAll(tx, users, wanted, ending);
  // Asked for a whole batch of addresses, PostgreSQL would read the whole table each time.
  const others = new Set(wanted.map(({ email }) => email));
  for (const { key } of created) others.delete(key);
  const known = await tx
    .select({ id: users.id, key: users.email })
    .from(users)
    .where(isAnyOf(users.email, [...others]));
  return [...created, ...known];
}

/** Undefined, and nothing is changed, unless the account meets `onlyIf`. */
export async function updateUser(
  tx: Database,
  id: number,
  changes: Partial<User>,
  onlyIf?: SQL,
): Promise<User | undefined> {
  const [user] = await tx
    .update(users)
    .set(changes)
    .where(and(eq(users.id, id), onlyIf))
    .returning();
  return user;
}

export async function renameUsers(
  tx: Database,
  filter: SQL | undefined,
  name: Pick<User, 'firstName' | 'lastName'>,
): Promise<void> {
  await tx.update(users).set(name).where(filter);
}

export function updateUsers(tx: Database, changes: RowChange<User>[]): Promise<void> {
  return updateAll(tx, users, changes);
}

export async function deleteUser(tx: Database, id: number): Promise<void> {
  await deletePasswordLinks(tx, id);
  await deleteSessionsOf(tx, id);
  await tx.delete(users).where(eq(users.id, id));
}
