import type { Today } from '@gangway/shared/contract';
import { plusDays, todayIn, type PlainDate } from '@gangway/shared/domain';
import { subDays } from 'date-fns';
import { and, asc, between, eq, gte, isNull, sql } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { users } from '../../records/accounts/tables';
import { bookings } from '../../records/bookings/tables';
import { brandDays, dayOfBrand } from '../../records/catalogue/brand-days';
import { brands, routes } from '../../records/catalogue/tables';
import { findDepartures } from '../../records/departures/find-departures';
import { departures } from '../../records/departures/tables';
import { refusedAddresses } from '../../records/mail/tables';
import { contactMessages } from '../../records/messages/tables';
import { passengers } from '../../records/passengers/tables';
import { bookingSearch } from '../../records/search/tables';
import { bankCredits } from '../../records/statements/tables';
import type { Context } from '../context';
import { findParties, withCounts } from '../departures/find-parties';
import { countUnsent } from '../mail-delivery/backlog';
const LISTED = 8;
/** Nobody is going to answer one that is older. */
const MESSAGE_DAYS = 90;
const SAILING_DAYS = 14;
const MOST_SAILINGS = 100;

async function firstLack(db: Database): Promise<Today['lacks']> {
  for (const [name, table] of [
    ['brand', brands],
    ['route', routes],
    ['booking', bookings],
  ] as const) {
    if ((await db.select({ id: table.id }).from(table).limit(1)).length === 0) return name;
  }
  return null;
}

async function findUnready(db: Database, today: PlainDate) {
  const isSoon = between(departures.startDate, today, plusDays(today, SAILING_DAYS));
  const sailings = await findDepartures(db, isSoon, {
    order: [asc(departures.startDate), asc(departures.id)],
    limit: MOST_SAILINGS,
  });
  const parties = await findParties(
    db,
    sailings.map(({ id }) => id),
  );
  return sailings
    .map((sailing) =>
      withCounts(
        sailing,
        parties.filter(({ departureId }) => departureId === sailing.id),
      ),
    )
    .filter(({ ready, passengers, reserved = 0 }) => ready < passengers - reserved);
}

async function findRefused(db: Database, today: PlainDate) {
  return db
    .selectDistinct({ address: refusedAddresses.address, reference: bookings.reference })
    .from(refusedAddresses)
    .innerJoin(users, eq(users.email, refusedAddresses.address))
    .innerJoin(passengers, eq(passengers.userId, users.id))
    .innerJoin(bookings, eq(bookings.id, passengers.bookingId))
    .innerJoin(departures, eq(departures.id, bookings.departureId))
    .where(and(gte(departures.startDate, today), isNull(bookings.cancelledAt)))
    .orderBy(asc(bookings.reference))
    .limit(LISTED);
}

export async function describeToday({ db, now }: Context): Promise<Today> {
  const today = todayIn('UTC', now());
  const { id, senderName, sentAt, answeredBy } = contactMessages;
  const isOpen = and(isNull(answeredBy), gte(sentAt, subDays(now(), MESSAGE_DAYS)));
  const messages = await db
    .select({ id, senderName, sentAt, reference: bookings.reference })
    .from(contactMessages)
    .innerJoin(bookings, eq(bookings.id, contactMessages.bookingId))
    .where(isOpen)
    .orderBy(asc(sentAt), asc(id))
    .limit(LISTED);
  const { late, givenUp } = await countUnsent(db);
  return {
    lacks: await firstLack(db),
    unanswered: await db.$count(contactMessages, isOpen),
    messages: messages.map((message) => ({ ...message, sentAt: message.sentAt.toISOString() })),
    transfers: await db.$count(bankCredits, eq(bankCredits.status, 'waiting')),
    late: await db.$count(
      bookingSearch,
      sql`late_after < ${dayOfBrand(await brandDays(db, now()))}`,
    ),
    sailings: await findUnready(db, today),
    unsentMail: late + givenUp,
    refusedMail: await findRefused(db, today),
  };
}
