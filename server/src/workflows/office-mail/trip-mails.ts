import type { TripMail } from '@gangway/shared/contract';
import { REMINDERS, type PlainDate } from '@gangway/shared/domain';
import type { SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import type { OwedMail } from '../../foundation/mail/queue';
import { bookingConfirmationMail } from '../imports/booking-confirmation-mail';
import { findReaders } from '../reminders/find-readers';
import { reminderMail } from '../reminders/reminder-mail';

/** A mail outside the timetable for everyone whom it concerns, on the bookings that `filter` picks. */
export async function tripMails(
  db: Database,
  slug: TripMail['templateSlug'],
  today: PlainDate,
  filter: SQL | undefined,
): Promise<OwedMail[]> {
  if (slug === 'booking-confirmation') {
    const leads = await findReaders(db, { readers: 'lead', chases: null }, today, filter);
    return leads.map(({ userId, bookingId }) => bookingConfirmationMail({ userId, bookingId }));
  }
  const readers = await findReaders(db, REMINDERS[slug], today, filter);
  return readers.map(({ userId, bookingId }) => reminderMail({ slug, userId, bookingId }));
}
