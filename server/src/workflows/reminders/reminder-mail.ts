import {
  inLanguage,
  isReminderOwed,
  isReminderTimely,
  type Booking,
  type PlainDate,
  type ReminderSlug,
} from '@gangway/shared/domain';
import { eq } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { hasId } from '../../records/bookings/filters';
import { forgetReminder } from '../../records/mail/queued-reminders';
import type { Context } from '../context';
import { defineMail } from '../mail/define-mail';
import { writtenIn, type MailContent } from '../mail/layout';
import { findAsReader } from '../mail/find-as-reader';
import { createWayIn, wayInButton } from '../mail/way-in';
import { departureReminder, PREDEPARTURE, WEEK_PREDEPARTURE } from './departure-reminders';
import {
  DETAILS_MISSING,
  detailsMissing,
  OWN_DETAILS_MISSING,
  ownDetailsMissing,
} from './details-reminders';
import type { Draft, Occasion } from './draft';
import {
  DEPOSIT_REMINDER,
  depositReminder,
  INSTALMENT_REMINDER,
  PAYMENT_REMINDER,
  paymentReminder,
} from './money-reminders';

interface Reminder {
  slug: ReminderSlug;
  userId: number;
  bookingId: number;
  /** The date that it was scheduled about. One that an admin sends has none, and keeps no timetable. */
  about?: PlainDate;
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

/** Everything is checked again here, since the mail may have waited out a mail server's outage. */
async function write(
  context: Context,
  { slug, userId, bookingId, about }: Reminder,
): Promise<MailContent | null> {
  const { db } = context;
  const now = context.now();
  const { reader, language, trip } = await findAsReader(db, userId, bookingId);
  if (about && (trip.isOnHold || !(await isSwitchedOn(db, trip)))) {
    // Either may be undone while the reminder is in season, and the schedule then queues it again.
    await forgetReminder(db, { bookingId, userId, slug, about });
    return null;
  }
  if (about && !isReminderTimely(slug, trip, about, now)) return null;
  if (!isReminderOwed(slug, trip, now)) return null;
  const draft = inLanguage(language, () => DRAFTS[slug]({ trip, reader, now }));
  if (!draft) return null;

  const { page, ...content } = draft;
  const wayIn = await createWayIn(context, reader, page.path, bookingId);
  return writtenIn(language, () => ({
    to: reader.email,
    brand: trip.brand,
    ...content,
    ...wayInButton(wayIn, page.label),
  }));
}

export const reminderMail = defineMail({
  kind: 'reminder',
  priority: 'bulk',
  templates: [
    DEPOSIT_REMINDER,
    PAYMENT_REMINDER,
    INSTALMENT_REMINDER,
    DETAILS_MISSING,
    OWN_DETAILS_MISSING,
    PREDEPARTURE,
    WEEK_PREDEPARTURE,
  ],
  write,
});
