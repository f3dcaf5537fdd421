import { languageAmong, type Language } from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { users } from '../../records/accounts/tables';
import { hasId } from '../../records/bookings/filters';
import { bookings } from '../../records/bookings/tables';
import { passengers } from '../../records/passengers/tables';

/** What a mail knows of its reader. */
export interface Clues {
  userId: number | null;
  bookingId: number | undefined;
  /** The invitation's language, for a reader whose account does not hold the place. */
  invitedIn?: Language | null;
  /** Of the browser that caused the mail. */
  askedIn?: Language | null;
}

/** Their choice, else their invitation's, else the booking's, else their browser's. */
export async function findLanguage(
  db: Database,
  { userId, bookingId = 0, invitedIn, askedIn }: Clues,
): Promise<Language> {
  const [user] = userId ? await db.select().from(users).where(eq(users.id, userId)) : [];
  if (user && user.role !== 'guest') return 'en';
  const isTheirs = and(eq(passengers.bookingId, bookings.id), eq(passengers.userId, userId ?? 0));
  const [trip] = await db
    .select({ ofPlace: passengers.language, ofBooking: bookings.language })
    .from(bookings)
    .leftJoin(passengers, isTheirs)
    .where(hasId(bookingId));
  // A newer server may have stored a language that this one does not speak.
  return (
    languageAmong([
      user?.language,
      invitedIn,
      trip?.ofPlace,
      trip?.ofBooking,
      askedIn,
      user?.lastSeenLanguage,
    ]) ?? 'en'
  );
}
