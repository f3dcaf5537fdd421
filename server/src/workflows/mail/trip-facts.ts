import { t, type Booking } from '@gangway/shared/domain';
import type { Fact } from './layout';
import { departs } from './reader';

export const TRIP_PLACEHOLDERS = ['firstName', 'reference', 'route', 'departs'] as const;

export function tripValues(
  trip: Booking,
  reader: { firstName: string },
): Record<(typeof TRIP_PLACEHOLDERS)[number], string> {
  const own = trip.passengers.find(({ isViewer }) => isViewer);
  return {
    firstName: (own?.details?.singleName ? own.lastName : own?.firstName) ?? reader.firstName,
    reference: trip.reference,
    route: trip.route.name,
    departs: departs(trip),
  };
}

export function tripFacts(trip: Booking): Fact[] {
  return [
    [t('Booking reference'), trip.reference],
    [t('Route'), trip.route.name],
    [t('Departs'), departs(trip)],
  ];
}
