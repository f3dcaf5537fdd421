import {
  isReminderOwed,
  isReminderTimely,
  type Booking,
  type PlainDate,
  type ReminderSlug,
} from '@gangway/shared/domain';
import { and, eq } from 'drizzle-orm';
import type { User } from '../../records/accounts/tables';
import { hasId, requireBooking } from '../../records/trips/find-bookings';
import type { Database } from '../../foundation/database/database';
import type { Context } from '../context';
import type { Fact, MailContent } from '../mail/layout';
import { queuedReminders } from '../../records/mail/tables';
import type { FilledTemplate } from '../../foundation/mail/template';
import { PREDEPARTURE, WEEK_PREDEPARTURE, departureReminder } from './departure-reminders';
import { detailsMissing, ownDetailsMissing } from './details-reminders';
import { depositReminder, paymentReminder } from './money-reminders';
import { findReader } from '../mail/reader';
import { wayIn } from '../mail/way-in';

export interface ReminderLetter {
  kind: 'reminder';
  slug: ReminderSlug;
  userId: number;
  bookingId: number;
  /** The date that it was scheduled about. One that an admin sends has none, and keeps no timetable. */
  about?: PlainDate;
}

export interface Occasion {
  trip: Booking;
  reader: User;
  now: Date;
}

export interface Draft extends FilledTemplate {
  facts: Fact[];
  page: { label: string; path: string };
}

const DRAFTS: Record<ReminderSlug, (occasion: Occasion) => Draft | null> = {
  'deposit-reminder': depositReminder,
  'payment-reminder': paymentReminder,
  'details-missing': detailsMissing,
  'passenger-details-missing': ownDetailsMissing,
  predeparture: (occasion) => departureReminder(PREDEPARTURE, occasion),
  'week-predeparture': (occasion) => departureReminder(WEEK_PREDEPARTURE, occasion),
};

async function isSwitchedOn(db: Database, trip: Booking): Promise<boolean> {
  const brand = await db.query.brands.findFirst({ where: ({ id }) => eq(id, trip.brand.id) });
  const booking = await db.query.bookings.findFirst({ where: hasId(trip.id) });
  return Boolean(brand?.sendsScheduledMail && booking?.getsScheduledMail);
}

/** Everything is checked again here, since the letter may have waited out a mail server's outage. */
export async function reminder(
  context: Context,
  { slug, userId, bookingId, about }: ReminderLetter,
): Promise<MailContent | null> {
  const { db } = context;
  const now = context.now();
  const reader = await findReader(db, userId);
  const trip = await requireBooking(db, reader, hasId(bookingId));
  if (about && (trip.isOnHold || !(await isSwitchedOn(db, trip)))) {
    // Either may be undone while the reminder is in season, and the schedule then queues it again.
    const queued = queuedReminders;
    await db
      .delete(queued)
      .where(
        and(
          eq(queued.bookingId, bookingId),
          eq(queued.userId, userId),
          eq(queued.slug, slug),
          eq(queued.about, about),
        ),
      );
    return null;
  }
  if (about && !isReminderTimely(slug, trip, about, now)) return null;
  const draft = isReminderOwed(slug, trip, now) && DRAFTS[slug]({ trip, reader, now });
  if (!draft) return null;

  const { page, ...content } = draft;
  return {
    to: reader.email,
    brand: trip.brand,
    ...content,
    ...(await wayIn(context, reader, { ...page, bookingId })),
  };
}
