import type { DepartureDetail } from '@gangway/shared/contract';
import {
  amountRemaining,
  fullName,
  paymentStatus,
  toMajorUnits,
  todayIn,
} from '@gangway/shared/domain';
import { and, asc, eq, isNull } from 'drizzle-orm';
import { bookings } from '../../records/bookings/tables';
import type { Context } from '../context';
import { requireDeparture } from '../../records/departures/find-departures';
import { findExtras } from './find-extras';
import { findParties, standingOf, withCounts } from './find-parties';

/** Who is ready and what the others lack. It holds no passport number, so it is not logged. */
export async function describeDeparture(
  { db, now }: Context,
  id: number,
  isByClerk: boolean,
): Promise<DepartureDetail> {
  const sailing = await requireDeparture(db, id);
  const parties = await findParties(db, [id]);
  const extras = await findExtras(db, sailing);
  const onHold = await db.query.bookings.findMany({
    columns: { reference: true, firstName: true, lastName: true },
    where: and(
      eq(bookings.departureId, id),
      eq(bookings.isOnHold, true),
      isNull(bookings.cancelledAt),
    ),
    orderBy: asc(bookings.reference),
  });
  const today = todayIn(sailing.brand.timeZone, now());

  return {
    ...withCounts(sailing, parties),
    erasedOn:
      parties.flatMap(({ places }) => places).find((place) => place.erasedOn)?.erasedOn ?? null,
    parties: parties.map(({ account, places, ...party }) => ({
      reference: party.reference,
      name: fullName(party),
      currency: account.currency,
      remaining: toMajorUnits(amountRemaining(account), account.currency),
      isLate: paymentStatus(account, today) === 'late',
      places: places.map((place) => {
        const { hasExpiringPassport, ...readiness } = standingOf(place, account, sailing);
        return {
          id: place.id,
          name: fullName(place),
          isLead: place.isLead,
          isReserved: place.isReserved,
          documentType: place.documentType,
          ...readiness,
          passportExpires: hasExpiringPassport && !isByClerk ? place.passportExpiry : null,
          ...(hasExpiringPassport && isByClerk && { isPassportExpiring: true }),
        };
      }),
    })),
    onHold: onHold.map((booking) => ({ reference: booking.reference, name: fullName(booking) })),
    extras: extras.map(({ seats, ...extra }) => ({ ...extra, attendees: seats.length })),
  };
}
