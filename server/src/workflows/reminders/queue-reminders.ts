import { setTimeout as pause } from 'node:timers/promises';
import {
  isCivilHour,
  REMINDER_SLUGS,
  reminderBounds,
  REMINDERS,
  todayIn,
  type PlainDate,
  type ReminderSlug,
} from '@gangway/shared/domain';
import { subHours } from 'date-fns';
import { and, eq, gt, gte, inArray, lte, sql, type SQL } from 'drizzle-orm';
import { bookings } from '../../records/bookings/tables';
import { brands, routes, type BrandRow } from '../../records/catalogue/tables';
import { departures } from '../../records/departures/tables';
import { claimReminders } from '../../records/mail/queued-reminders';
import { queuedReminders } from '../../records/mail/tables';
import { passengers } from '../../records/passengers/tables';
import type { Context } from '../context';
import { findReaders, milestonesOn } from './find-readers';
import { reminderMail } from './reminder-mail';

const DEPARTURES_PER_BATCH = 200;
const MAILS_PER_TRANSACTION = 500;

/** A new booking's confirmation is left to be read on its own. */
const QUIET_HOURS_AFTER_BOOKING = 24;

function* slices<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let start = 0; start < items.length; start += size) yield items.slice(start, start + size);
}

function isDue(slug: ReminderSlug, today: PlainDate, now: Date): SQL | undefined {
  const { from, until } = REMINDERS[slug];
  const { latestFrom, earliestUntil } = reminderBounds(REMINDERS[slug], today);
  const [queued, milestones] = [queuedReminders, milestonesOn(today)];
  return and(
    eq(bookings.getsScheduledMail, true),
    lte(bookings.createdAt, subHours(now, QUIET_HOURS_AFTER_BOOKING)),
    lte(milestones[from.milestone], latestFrom),
    gte(milestones[until.milestone], earliestUntil),
    sql`not exists (select from ${queued}
      where ${queued.bookingId} = ${bookings.id} and ${queued.userId} = ${passengers.userId}
      and (${queued.queuedOn} = ${today}
        or (${queued.slug} = ${slug} and ${queued.about} = ${milestones[from.milestone]})))`,
  );
}

async function queueFor(
  { db, mail, now }: Context,
  slug: ReminderSlug,
  today: PlainDate,
  departureIds: number[],
) {
  const reminder = REMINDERS[slug];
  const filter = and(inArray(departures.id, departureIds), isDue(slug, today, now()));
  const rows = (await findReaders(db, reminder, today, filter)).map(({ dates, ...reader }) => ({
    ...reader,
    slug,
    about: dates[reminder.from.milestone],
    queuedOn: today,
  }));

  // Every server inserts in the same order, so two that meet wait for each other without deadlock.
  for (const some of slices(rows, MAILS_PER_TRANSACTION)) {
    await db.transaction(async (tx) => {
      const won = await claimReminders(tx, some);
      await mail.add(
        tx,
        won.map(({ userId, bookingId, about }) =>
          reminderMail({
            slug,
            userId,
            bookingId,
            about,
          }),
        ),
      );
    });
  }
}

async function queueForBrand(context: Context, brand: BrandRow, signal?: AbortSignal) {
  const today = todayIn(brand.timeZone, context.now());
  const coming = await context.db
    .select({ id: departures.id, startDate: departures.startDate })
    .from(departures)
    .innerJoin(routes, eq(routes.id, departures.routeId))
    .where(and(eq(routes.brandId, brand.id), gt(departures.startDate, today)));

  for (const slug of REMINDER_SLUGS) {
    const reminder = REMINDERS[slug];
    const { latestFrom } = reminderBounds(reminder, today);
    const ids = coming
      .filter(({ startDate }) => reminder.from.milestone !== 'departure' || startDate <= latestFrom)
      .map(({ id }) => id);
    for (const departureIds of slices(ids, DEPARTURES_PER_BATCH)) {
      if (signal?.aborted) return;
      await queueFor(context, slug, today, departureIds);
      // The embedded database never yields by itself, and guests are waiting on it too.
      await pause(0);
    }
  }
}

/** Queues the scheduled mail that is due. Any number of servers may run it, as often as they like. */
export async function queueReminders(context: Context, signal?: AbortSignal): Promise<void> {
  const sending = await context.db.select().from(brands).where(eq(brands.sendsScheduledMail, true));
  for (const brand of sending) {
    if (isCivilHour(brand.timeZone, context.now())) await queueForBrand(context, brand, signal);
  }
}
