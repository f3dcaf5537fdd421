import type { ListedDeparture } from '@gangway/shared/contract';
import {
  isEmptyReserved,
  readinessOf,
  unacceptedTerms,
  type Account,
  type Readiness,
} from '@gangway/shared/domain';
import { and, asc, desc, inArray, isNull, not } from 'drizzle-orm';
import type { Database } from '../../foundation/database/database';
import { accountOf } from '../../records/bookings/account';
import { bookings } from '../../records/bookings/tables';
import type { Sailing } from '../../records/departures/find-departures';
import { paidTowardsTrip } from '../../records/ledger/balance';
import { passengers, type PassengerRow } from '../../records/passengers/tables';

/** A booking that sails, with its places. */
export interface Party {
  departureId: number;
  reference: string;
  firstName: string;
  lastName: string;
  account: Account;
  places: PassengerRow[];
}

/** A booking on hold has no confirmed date, so it is not expected on board. */
export const SAILS = and(isNull(bookings.cancelledAt), not(bookings.isOnHold));

export async function findParties(db: Database, departureIds: number[]): Promise<Party[]> {
  const rows = await db.query.bookings.findMany({
    columns: { compensation: false, importedCells: false },
    where: and(inArray(bookings.departureId, departureIds), SAILS),
    orderBy: asc(bookings.reference),
    with: {
      passengers: { orderBy: [desc(passengers.isLead), asc(passengers.id)] },
      ledger: { columns: { amount: true, towards: true } },
    },
  });
  return rows.map(({ passengers: places, ledger, ...booking }) => ({
    ...booking,
    account: accountOf(booking, paidTowardsTrip(ledger)),
    places,
  }));
}

/** Nobody is ready who has terms left to accept. */
export function standingOf(
  place: PassengerRow,
  account: Account,
  sailing: Sailing,
): Readiness & { unacceptedTerms?: string[] } {
  const readiness = readinessOf(place, account, sailing);
  const owed = unacceptedTerms(place, sailing.brand.terms, sailing.startDate);
  return owed.length > 0 ? { ...readiness, unacceptedTerms: owed, isReady: false } : readiness;
}

export function withCounts(sailing: Sailing, parties: readonly Party[]): ListedDeparture {
  const places = parties.flatMap(({ places, account }) =>
    places.map((place) => standingOf(place, account, sailing)),
  );
  return {
    ...sailing,
    bookings: parties.length,
    passengers: places.length,
    reserved: parties.flatMap((party) => party.places).filter(isEmptyReserved).length,
    ready: places.filter(({ isReady }) => isReady).length,
  };
}
