import type { Booking } from '@gangway/shared/domain';
import { and, asc, desc, eq, inArray, type SQL } from 'drizzle-orm';
import type { GuestCaller } from '../auth/caller';
import { toBrand } from '../catalogue/brand';
import type { Database } from '../db/database';
import { notFound } from '../http/refusal';
import { paidTowardsTrip } from '../ledger/balance';
import { passengers } from '../passengers/tables';
import { leads, visiblePassengers } from '../passengers/visible-passenger';
import { SUBMITTED, paymentAttempts, type Attempt } from '../payments/tables';
import { refuseIfCancelled } from './refuse-if-cancelled';
import { bookings } from './tables';
import { unspentVoucher } from './unspent-voucher';

export function hasReference(reference: string): SQL {
  return eq(bookings.reference, reference.trim().toUpperCase());
}

export function hasId(id: number): SQL {
  return eq(bookings.id, id);
}

function belongsTo(db: Database, guest: GuestCaller): SQL | undefined {
  const places = db
    .select({ bookingId: passengers.bookingId })
    .from(passengers)
    .where(eq(passengers.userId, guest.userId));
  const viewed = guest.kind === 'admin-view' ? hasId(guest.bookingId) : undefined;
  return and(inArray(bookings.id, places), viewed);
}

function cardsUnderWay(
  attempts: Pick<Attempt, 'amount' | 'userId' | 'orderId' | 'status'>[],
  viewerId: number,
): Pick<Booking, 'pendingByOthers' | 'isCheckingPayment'> {
  return {
    pendingByOthers: attempts
      .filter(({ userId, orderId }) => userId !== viewerId && orderId === null)
      .reduce((sum, { amount }) => sum + amount, 0),
    isCheckingPayment: attempts.some(
      ({ userId, status }) => userId === viewerId && status !== 'authenticating',
    ),
  };
}

/** Every read of a booking for a guest comes through here, and so sees only what is theirs. */
export async function findBookings(
  db: Database,
  guest: GuestCaller,
  filter?: SQL,
): Promise<Booking[]> {
  const rows = await db.query.bookings.findMany({
    columns: { compensation: false, importedCells: false },
    where: and(belongsTo(db, guest), filter),
    with: {
      departure: { with: { route: { with: { brand: true } } } },
      passengers: { orderBy: [desc(passengers.isLead), asc(passengers.id)] },
      ledger: { columns: { amount: true, towards: true, payerId: true } },
      attempts: {
        columns: { amount: true, userId: true, orderId: true, status: true },
        where: inArray(paymentAttempts.status, SUBMITTED),
      },
    },
  });

  return rows.map(({ departure: { route, ...departure }, ledger, attempts, ...row }) => ({
    ...row,
    brand: toBrand(route.brand),
    route,
    departure: { ...departure, boat: departure.boat || null },
    account: {
      currency: row.currency,
      total: row.total,
      deposit: Math.min(row.deposit, row.total),
      paid: paidTowardsTrip(ledger),
      depositDue: row.depositDue,
      balanceDue: row.balanceDue,
    },
    paidByViewer: paidTowardsTrip(
      ledger.filter(({ payerId }) =>
        row.passengers.some(({ id, userId }) => id === payerId && userId === guest.userId),
      ),
    ),
    ...cardsUnderWay(attempts, guest.userId),
    isCancelled: row.cancelledAt !== null,
    voucher: unspentVoucher(row),
    passengers: visiblePassengers(row.passengers, guest.userId),
    viewerIsLead: leads(guest.userId, row.passengers),
  }));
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

/** For what only the lead may change. Answers 404 to the booking's other guests as well. */
export async function requireLedBooking(
  db: Database,
  guest: GuestCaller,
  bookingId: number,
): Promise<Booking> {
  const booking = await requireBooking(db, guest, hasId(bookingId));
  if (!booking.viewerIsLead) throw notFound();
  refuseIfCancelled(booking);
  return booking;
}
