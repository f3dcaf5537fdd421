import type { PayLinkState } from '@gangway/shared/contract';
import {
  amountRemaining,
  isGoingAhead,
  sumOf,
  type BankOption,
  type Booking,
  type PlainDate,
  type Route,
} from '@gangway/shared/domain';
import { and, asc, desc, eq, inArray, isNull, type SQL } from 'drizzle-orm';
import type { Database } from '../../foundation/database/connection';
import { theRow } from '../../foundation/database/the-row';
import { notFound } from '../../foundation/http/refusal';
import { accountOf } from '../bookings/account';
import { toBrand } from '../catalogue/brand';
import { bankAccounts } from '../catalogue/tables';
import { paidTowardsTrip } from '../ledger/balance';
import { passengers, type PassengerRow } from '../passengers/tables';
import { payLinks, paymentAttempts, SUBMITTED, type Attempt, type PayLinkRow } from './tables';

/** All that decides whether a booking's links can be paid. Only the server may see the whole of it. */
export interface LinkedBooking extends Pick<
  Booking,
  'id' | 'reference' | 'brand' | 'account' | 'waivesCardFee' | 'isOnHold' | 'isCancelled'
> {
  route: Pick<Route, 'name' | 'country'>;
  startDate: PlainDate;
  bankOptions: BankOption[];
  /** The lead's comes first. */
  places: PassengerRow[];
  /** The newest comes first. */
  links: PayLinkRow[];
  /** Towards the trip: those that are paid or may yet be. */
  attempts: Attempt[];
}

export async function findLinkedBooking(db: Database, filter: SQL): Promise<LinkedBooking> {
  const { status, orderId } = paymentAttempts;
  const brand = { with: { bankAccounts: { orderBy: asc(bankAccounts.position) } } };
  const row = await db.query.bookings.findFirst({
    where: filter,
    with: {
      departure: { with: { route: { with: { brand } } } },
      passengers: { orderBy: [desc(passengers.isLead), asc(passengers.id)] },
      ledger: { columns: { amount: true, towards: true } },
      attempts: { where: and(inArray(status, [...SUBMITTED, 'paid']), isNull(orderId)) },
    },
  });
  if (!row) throw notFound();
  const { route, startDate } = row.departure;
  return {
    ...row,
    isCancelled: row.cancelledAt !== null,
    account: accountOf(row, paidTowardsTrip(row.ledger)),
    brand: toBrand(route.brand),
    bankOptions: route.brand.bankAccounts,
    route,
    startDate,
    places: row.passengers,
    links: await db
      .select()
      .from(payLinks)
      .where(eq(payLinks.bookingId, row.id))
      .orderBy(desc(payLinks.id)),
  };
}

/** Undefined once the place is dropped or has passed to someone else. */
export function placeOfLink(
  { payerId, tenure }: PayLinkRow,
  { places }: LinkedBooking,
): PassengerRow | undefined {
  return places.find((place) => place.id === payerId && place.tenure === tenure);
}

/** To act on it, read the booking under its lock. */
export function stateOfLink(link: PayLinkRow, booking: LinkedBooking, now: Date): PayLinkState {
  const own = booking.attempts.filter(({ payLinkId }) => payLinkId === link.id);
  if (own.some(({ status }) => status === 'paid')) return 'paid';
  const isMakerGone =
    link.userId !== null && !booking.places.some(({ userId }) => userId === link.userId);
  const isWithdrawn = link.withdrawnAt !== null || isMakerGone || !placeOfLink(link, booking);
  if (own.length > 0) return 'being-paid';
  if (isWithdrawn) return 'withdrawn';
  if (link.expiresAt <= now) return 'expired';
  const remaining = amountRemaining(booking.account);
  if (!isGoingAhead(booking) || link.amount > remaining) return 'unpayable';
  const underWay = booking.attempts.filter(({ status }) => status !== 'paid');
  return link.amount > remaining - sumOf(underWay.map(({ amount }) => amount)) ? 'waiting' : 'open';
}

export async function addPayLink(
  tx: Database,
  link: typeof payLinks.$inferInsert,
): Promise<PayLinkRow> {
  return theRow(await tx.insert(payLinks).values(link).returning());
}

export async function markLinkWithdrawn(
  tx: Database,
  id: number,
  withdrawnAt: Date,
): Promise<void> {
  await tx.update(payLinks).set({ withdrawnAt }).where(eq(payLinks.id, id));
}
