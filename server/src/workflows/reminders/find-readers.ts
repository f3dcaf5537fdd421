import {
  PAYMENT_NOTICE_DAYS,
  plusDays,
  type Milestone,
  type PlainDate,
  type Reminder,
} from '@gangway/shared/domain';
import { and, asc, eq, gt, isNotNull, isNull, not, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { scheduleOfBooking } from '../../records/bookings/account';
import { bookings } from '../../records/bookings/tables';
import { routes } from '../../records/catalogue/tables';
import { departures } from '../../records/departures/tables';
import { ledgerEntries } from '../../records/ledger/tables';
import { passengers } from '../../records/passengers/tables';

export interface Reader {
  bookingId: number;
  userId: number;
  dates: Record<Milestone, PlainDate>;
}

const READERS = {
  lead: eq(passengers.isLead, true),
  invited: eq(passengers.isLead, false),
  everyone: undefined,
};

const paid = sql`(select coalesce(sum(${ledgerEntries.amount}), 0) from ${ledgerEntries}
  where ${ledgerEntries.bookingId} = ${bookings.id} and ${ledgerEntries.towards} = 'trip')`;

export function milestonesOn(today: PlainDate): Record<Milestone, SQL<PlainDate>> {
  const { balanceDue } = bookings;
  return {
    depositDue: sql`${bookings.depositDue}`,
    instalmentDue: sql`coalesce((
      select max(due) from ${scheduleOfBooking}
      where paid_by_then > ${paid}
        and due <= ${plusDays(today, PAYMENT_NOTICE_DAYS)}), ${balanceDue})`,
    balanceDue: sql`${balanceDue}`,
    departure: sql`${departures.startDate}`,
  };
}

/** `unacceptedTerms`, but a name that has changed only in case counts as another. */
function mayOweTerms(alias: string): SQL {
  const place = sql.identifier(alias);
  return sql`(not (${place}.is_reserved and ${place}.first_name is null and ${place}.last_name is null) and exists (
    select from brands, jsonb_array_elements(brands.terms) as terms
    where brands.id = ${routes.brandId} and not ${place}.acceptances @> jsonb_build_array(jsonb_build_object(
      'edition', terms -> 'edition',
      'name', jsonb_build_object('firstName', coalesce(${place}.first_name, ''), 'lastName', ${place}.last_name),
      'isByGuardian', coalesce(${place}.date_of_birth > ${departures.startDate} - interval '18 years', false)))))`;
}

const OUTSTANDING = {
  deposit: sql`${paid} < least(${bookings.deposit}, ${bookings.total})`,
  balance: sql`${paid} < ${bookings.total}`,
  'own-details': sql`(lacks_details(${passengers}, ${departures.startDate}) or ${mayOweTerms('passengers')} or exists (
    select from ${passengers} as wards
    where wards.booking_id = ${bookings.id} and wards.guardian_id = ${passengers.id} and ${mayOweTerms('wards')}))`,
  'any-details': sql`exists (select from ${passengers} as fellows
    where fellows.booking_id = ${bookings.id} and (lacks_details(fellows, ${departures.startDate}) or ${mayOweTerms('fellows')}))`,
};

/**
 * Whom a mail about a coming trip is for, among the bookings that `filter` picks. This only
 * narrows the field without loading it: `isReminderOwed` has the last word, as each one is sent.
 */
export function findReaders(
  db: Database,
  { readers, chases }: Pick<Reminder, 'readers' | 'chases'>,
  today: PlainDate,
  filter: SQL | undefined,
): Promise<Reader[]> {
  return db
    .select({
      bookingId: bookings.id,
      userId: sql<number>`${passengers.userId}`,
      dates: milestonesOn(today),
    })
    .from(bookings)
    .innerJoin(departures, eq(departures.id, bookings.departureId))
    .innerJoin(routes, eq(routes.id, departures.routeId))
    .innerJoin(passengers, eq(passengers.bookingId, bookings.id))
    .where(
      and(
        filter,
        not(bookings.isOnHold),
        isNull(bookings.cancelledAt),
        gt(departures.startDate, today),
        isNotNull(passengers.userId),
        READERS[readers],
        chases ? OUTSTANDING[chases] : undefined,
      ),
    )
    .orderBy(asc(bookings.id), asc(passengers.userId));
}
