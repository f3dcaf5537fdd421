import type { TripMail } from '@gangway/shared/contract';
import { REMINDERS, type PlainDate } from '@gangway/shared/domain';
import type { SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import type { Letter } from '../../foundation/mail/queue';
import { findReaders } from '../reminders/find-readers';

/** A letter outside the timetable for everyone whom it concerns, on the bookings that `filter` picks. */
export async function tripLetters(
  db: Database,
  slug: TripMail['templateSlug'],
  today: PlainDate,
  filter: SQL | undefined,
): Promise<Letter[]> {
  if (slug === 'booking-confirmation') {
    const leads = await findReaders(db, { readers: 'lead', chases: null }, today, filter);
    return leads.map(({ userId, bookingId }) => ({ kind: slug, userId, bookingId }));
  }
  const readers = await findReaders(db, REMINDERS[slug], today, filter);
  return readers.map(({ userId, bookingId }) => ({ kind: 'reminder', slug, userId, bookingId }));
}
