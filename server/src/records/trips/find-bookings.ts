import { combinedVoucher, type Booking, type BookingSummary } from '@gangway/shared/domain';
import { and, asc, desc, eq, sql, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { oncePerHandle } from '../../foundation/database/once-per-handle';
import { notFound } from '../../foundation/http/refusal';
import { isClerksView, type GuestCaller } from '../accounts/caller';
import { accountOf } from '../bookings/account';
import { storedReference } from '../bookings/filters';
import { refuseIfCancelled } from '../bookings/refuse-if-cancelled';
import { bookings } from '../bookings/tables';
import { toBrand } from '../catalogue/brand';
import { bankAccounts, surveys } from '../catalogue/tables';
import { translatorOf, type Translator } from '../catalogue/translator';
import { routeOfSailing } from '../departures/route-of-sailing';
import { paidTowardsTrip } from '../ledger/balance';
import { sharesWithPaid } from '../ledger/shares';
import { isInvitationRefused } from '../mail/refused-addresses';
import { withoutPassport } from '../passengers/hide-passport';
import { passengers } from '../passengers/tables';
import { leads, visiblePassengers } from '../passengers/visible-passenger';
import { cardPaymentsFor, shownAttempts } from './card-payments';
import { brandDictionary, noticeTranslations, translateBooking } from './translate-booking';
import { shownVouchers, unspentVouchers } from './unspent-vouchers';

/** Its values come from `viewerValues`. */
function belongsToViewer(db: Database): SQL | undefined {
  const places = db
    .select({ bookingId: passengers.bookingId })
    .from(passengers)
    .where(eq(passengers.userId, sql.placeholder('userId')));
  const viewed = sql`coalesce(${eq(bookings.id, sql.placeholder('viewedId'))}, true)`;
  // Given `in (select ...)`, PostgreSQL may put every booking together first and choose afterwards.
  return and(sql`${bookings.id} = any(array${places})`, viewed);
}

function viewerValues(guest: GuestCaller) {
  const viewedId = guest.kind === 'admin-view' ? guest.bookingId : null;
  return { userId: guest.userId, viewedId, language: guest.readsIn };
}

const needsTranslation = ({ readsIn = 'en' }: GuestCaller) => readsIn !== 'en';

/** Every read of a booking for a guest comes through here, and so sees only what is theirs. */
function bookingsQuery(db: Database, isTranslated: boolean, filter?: SQL) {
  const brand = {
    with: {
      bankAccounts: {
        columns: { brandId: false, position: false } as const,
        orderBy: asc(bankAccounts.position),
      },
      surveys: { where: eq(surveys.isCurrent, true) },
    },
  };
  return db.query.bookings.findMany({
    columns: {
      compensation: false,
      importedCells: false,
      createdAt: false,
      getsScheduledMail: false,
      departureId: false,
      ownDepositDue: false,
    },
    where: and(belongsToViewer(db), filter),
    extras: {
      hasAnsweredSurvey: sql<boolean>`exists (
        select from survey_answers where booking_id = ${bookings.id})`.as('has_answered_survey'),
      chosenLanguage: sql<string | null>`(
        select language from users where users.id = ${sql.placeholder('userId')})`.as(
        'chosen_language',
      ),
      dictionary: (isTranslated ? brandDictionary : sql<null>`null`).as('dictionary'),
      noticeTranslations: (isTranslated ? noticeTranslations : sql<null>`null`).as('notice_words'),
    },
    with: {
      departure: { with: { route: { with: { brand } } } },
      passengers: {
        extras: { isInvitationRefused },
        orderBy: [desc(passengers.isLead), asc(passengers.id)],
      },
      ledger: { columns: { amount: true, towards: true, payerId: true } },
      attempts: shownAttempts,
      vouchers: shownVouchers,
    },
  });
}

type Row = Awaited<ReturnType<typeof bookingsQuery>>[number];

function translatorFor({ dictionary }: Row, { readsIn = 'en' }: GuestCaller): Translator | null {
  return readsIn === 'en' ? null : translatorOf(readsIn, dictionary ?? {});
}

/** Field by field, because V8 is slow to spread a row this wide. */
function toBooking(row: Row, guest: GuestCaller): Booking {
  const { departure, ledger, attempts } = row;
  const { id, startDate, durationDays, boat, route } = departure;
  const vouchers = unspentVouchers(row);
  const visible = visiblePassengers(row.passengers, guest.userId, startDate, route.brand.terms);
  const booking: Booking = {
    id: row.id,
    reference: row.reference,
    firstName: row.firstName,
    lastName: row.lastName,
    className: row.className,
    isOnHold: row.isOnHold,
    isSuspended: row.isSuspended,
    hidesExtras: row.hidesExtras,
    waivesCardFee: row.waivesCardFee,
    friends: row.friends,
    answers: row.answers,
    brand: toBrand(route.brand),
    route: routeOfSailing(departure, route),
    departure: { id, startDate, durationDays, boat: boat || null, notices: departure.notices },
    account: accountOf(row, paidTowardsTrip(ledger)),
    priceLines: row.priceLines,
    shares: sharesWithPaid(row, row.passengers, ledger),
    paidByViewer: paidTowardsTrip(
      ledger.filter(({ payerId }) =>
        row.passengers.some(({ id, userId }) => id === payerId && userId === guest.userId),
      ),
    ),
    isCancelled: row.cancelledAt !== null,
    voucher: combinedVoucher(vouchers),
    vouchers,
    passengers: isClerksView(guest)
      ? visible.map((each) => ({ ...each, details: each.details && withoutPassport(each.details) }))
      : visible,
    viewerIsLead: leads(guest.userId, row.passengers),
    ...cardPaymentsFor(attempts, guest.userId),
  };
  const translator = translatorFor(row, guest);
  return translator ? translateBooking(booking, translator, row.noticeTranslations) : booking;
}

export async function findBookings(
  db: Database,
  guest: GuestCaller,
  filter?: SQL,
): Promise<Booking[]> {
  const rows = await bookingsQuery(db, needsTranslation(guest), filter)
    .prepare('')
    .execute(viewerValues(guest));
  return rows.map((row) => toBooking(row, guest));
}

/** Prepared twice, so that a reader of English pays nothing for translations. */
function prepared(name: string, filter?: SQL) {
  const plain = oncePerHandle((db) => bookingsQuery(db, false, filter).prepare(name));
  const translated = oncePerHandle((db) =>
    bookingsQuery(db, true, filter).prepare(`${name}, translated`),
  );
  return (db: Database, guest: GuestCaller, values?: object) =>
    (needsTranslation(guest) ? translated : plain)(db).execute({
      ...viewerValues(guest),
      ...values,
    });
}

const everyBooking = prepared('every booking');
const oneBooking = prepared('one booking', eq(bookings.reference, sql.placeholder('reference')));
const bookingById = prepared('booking by id', eq(bookings.id, sql.placeholder('id')));

export type BookingToOpen = Booking &
  Pick<BookingSummary, 'bankOptions' | 'survey' | 'language'> & {
    /** For its bank options, survey and extras. Null for a reader of English. */
    translator: Translator | null;
  };

/** The guest's bookings, or the one with this reference, with what their brands offer and ask. */
export async function findBookingsToOpen(
  db: Database,
  guest: GuestCaller,
  reference?: string,
): Promise<BookingToOpen[]> {
  const rows = await (reference
    ? oneBooking(db, guest, { reference: storedReference(reference) })
    : everyBooking(db, guest));
  return rows.map((row) => {
    const {
      bankAccounts: bankOptions,
      surveys: [survey = null],
    } = row.departure.route.brand;
    const booking = toBooking(row, guest);
    const place = row.passengers.find(({ userId }) => userId === guest.userId);
    const language = row.chosenLanguage ?? place?.language ?? row.language ?? undefined;
    const isAsked = booking.viewerIsLead && !row.hasAnsweredSurvey;
    return Object.assign(booking, {
      bankOptions,
      language,
      survey: isAsked ? survey : null,
      translator: translatorFor(row, guest),
    });
  });
}

/** Answers 404 for a booking that is missing and for one that is someone else's. */
export async function requireBooking(
  db: Database,
  guest: GuestCaller,
  filter: SQL,
): Promise<Booking> {
  const [booking] = await findBookings(db, guest, filter);
  if (!booking) throw notFound();
  return booking;
}

/** The same, by a prepared statement. */
export async function requireBookingById(
  db: Database,
  guest: GuestCaller,
  id: number,
): Promise<Booking> {
  const [row] = await bookingById(db, guest, { id });
  if (!row) throw notFound();
  return toBooking(row, guest);
}

/** For what only the lead may change. Answers 404 to the booking's other guests as well. */
export async function requireLedBooking(
  db: Database,
  guest: GuestCaller,
  bookingId: number,
): Promise<Booking> {
  const booking = await requireBookingById(db, guest, bookingId);
  if (!booking.viewerIsLead) throw notFound();
  refuseIfCancelled(booking);
  return booking;
}
