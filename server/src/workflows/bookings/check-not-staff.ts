import { and, eq, ne } from 'drizzle-orm';
import { users } from '../../records/accounts/tables';
import type { Database } from '../../foundation/database/database';
import { invalidField } from '../../foundation/http/refusal';

export async function checkNotStaff(tx: Database, email: string): Promise<void> {
  if (await tx.$count(users, and(eq(users.email, email), ne(users.role, 'guest')))) {
    throw invalidField('email', `${email} belongs to a staff account, not to a guest`);
  }
}
