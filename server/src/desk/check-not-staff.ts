import { and, eq, ne } from 'drizzle-orm';
import { users } from '../auth/tables';
import type { Database } from '../db/database';
import { invalidField } from '../http/refusal';

export async function checkNotStaff(tx: Database, email: string): Promise<void> {
  if (await tx.$count(users, and(eq(users.email, email), ne(users.role, 'guest')))) {
    throw invalidField('email', `${email} belongs to a staff account, not to a guest`);
  }
}
