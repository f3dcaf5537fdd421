import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { users, type User } from './tables';

/** `email` must be normalised, as the contract's `emailField` leaves it. */
export function findUserByEmail(db: Database, email: string): Promise<User | undefined> {
  return db.query.users.findFirst({ where: eq(users.email, email) });
}
