import type { Sailing } from '../../records/departures/timetable';
import type { BookingRow } from './read-rows';

export function sailingOf({ routeId, cells }: BookingRow): Sailing {
  const { start_date: startDate, trip_duration: durationDays, boat } = cells;
  return { routeId, startDate, durationDays, boat: boat ?? '' };
}
