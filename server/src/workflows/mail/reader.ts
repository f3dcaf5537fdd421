import { formatDate, t, type Booking } from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { GuestCaller } from '../../records/accounts/caller';
import { users, type User } from '../../records/accounts/tables';
import type { Database } from '../../foundation/database/database';
import { notFound } from '../../foundation/http/refusal';

/** Whom a mail is for. It is written from what they may see as a guest. */
export async function findReader(db: Database, userId: number): Promise<User & GuestCaller> {
  const [user] = await db.select().from(users).where(eq(users.id, userId));
  if (!user || user.disabledAt) throw notFound();
  // Mails greet by `firstName`, and a single name is in `lastName`.
  return { ...user, firstName: user.firstName || user.lastName, kind: 'guest', userId };
}

export function departs({ isOnHold, departure, route }: Booking): string {
  if (isOnHold) return t('To be confirmed');
  return [formatDate(departure.startDate, 'long'), route.startTime].filter(Boolean).join(', ');
}
