import type { Route } from '@gangway/shared/domain';
import type { DepartureRow } from './tables';

/** The route as it is on one sailing. Directions to its usual base would mislead once it starts elsewhere. */
export function routeOfSailing<AnyRoute extends Route>(
  departure: DepartureRow,
  route: AnyRoute,
): AnyRoute {
  const { startTime, endTime, startLocation, endLocation } = departure;
  if (!(startTime ?? endTime ?? startLocation ?? endLocation)) return route;
  return {
    ...route,
    ...(startLocation && { startLocation, meetingPoint: null, mapUrl: null }),
    startTime: startTime ?? route.startTime,
    endTime: endTime ?? route.endTime,
    endLocation: endLocation ?? route.endLocation,
  };
}
