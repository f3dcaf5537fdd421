import { paths } from '@gangway/shared/contract';

export const officePaths = {
  today: paths.office,
  bookings: `${paths.office}/bookings`,
  newBooking: `${paths.office}/bookings/new`,
  booking: paths.officeBooking,
  departures: `${paths.office}/departures`,
  departure: (id: number): string => `${paths.office}/departures/${id}`,
  money: `${paths.office}/money`,
  figures: `${paths.office}/money/figures`,
  import: `${paths.office}/import`,
  activity: `${paths.office}/activity`,
  settings: `${paths.office}/settings`,
  brand: (abbr: string): string => `${paths.office}/settings/brands/${abbr}`,
  translations: (abbr: string, language: string): string =>
    `${paths.office}/settings/brands/${abbr}/translations/${language}`,
  people: `${paths.office}/settings/people`,
} as const;
