import { and, eq, isNull, sql, type SQL } from 'drizzle-orm';
import { passengers } from './tables';
import { users } from '../accounts/tables';

/** What an ended invitation leaves at an address: an account that nobody has used or needs. */
export function isUnclaimed(email: string): SQL | undefined {
  return and(
    eq(users.email, email),
    eq(users.role, 'guest'),
    isNull(users.passwordHash),
    isNull(users.lastLoginAt),
    sql`not exists (select from ${passengers} where ${passengers.userId} = ${users.id})`,
  );
}
