import { paths } from '@gangway/shared/contract';

export const officePaths = {
  bookings: paths.office,
  newBooking: `${paths.office}/bookings/new`,
  booking: paths.officeBooking,
  departures: `${paths.office}/departures`,
  departure: (id: number): string => `${paths.office}/departures/${id}`,
  import: `${paths.office}/import`,
  activity: `${paths.office}/activity`,
  settings: `${paths.office}/settings`,
} as const;
