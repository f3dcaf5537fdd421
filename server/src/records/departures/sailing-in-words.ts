import { formatDate } from '@gangway/shared/domain';
import type { Sailing } from './timetable';

export function sailingInWords(
  route: string,
  { startDate, durationDays, boat }: Omit<Sailing, 'routeId'>,
): string {
  const days = `${durationDays} ${durationDays === 1 ? 'day' : 'days'}`;
  return `${route}, ${formatDate(startDate, 'short')} (${[days, boat].filter(Boolean).join(', ')})`;
}
