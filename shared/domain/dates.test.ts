import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatDate, isPlainDate, plusDays, todayIn } from './dates';
import { extrasAreClosed } from './extras';
import {
  birthYears,
  daysOfferedIn,
  isPossibleBirthDate,
  passportExpiresTooSoon,
} from './passenger-dates';

const { env } = process;
const ownZone = env.TZ;
afterAll(() => {
  if (ownZone) env.TZ = ownZone;
  else delete env.TZ;
});

const DAY_MS = 86_400_000;
const dayNumbered = (day) => new Date(day * DAY_MS).toISOString().slice(0, 10);

// Santiago's summer time starts at midnight, so some of its days have no 00:00.
describe.each([
  'Europe/London',
  'Australia/Sydney',
  'Pacific/Kiritimati',
  'Pacific/Pago_Pago',
  'America/Santiago',
])('on a machine in %s', (zone) => {
  beforeAll(() => {
    env.TZ = zone;
    expect(new Intl.DateTimeFormat().resolvedOptions().timeZone).toBe(zone);
  });

  test('a trip that sails on 10 January reads as 10 January in every style', () => {
    expect(formatDate('2029-01-10', 'long')).toBe('Wednesday 10 January 2029');
    expect(formatDate('2029-01-10')).toBe('10 January 2029');
    expect(formatDate('2029-01-10', 'short')).toBe('10 Jan 2029');
  });

  test("today is the brand's day, not the machine's", () => {
    const sailing = new Date('2029-01-10T08:00:00+13:00');
    expect(todayIn('Pacific/Auckland', sailing)).toBe('2029-01-10');
    expect(todayIn('Europe/London', sailing)).toBe('2029-01-09');
  });

  test('days are counted as on a calendar', () => {
    const days = fc.integer({ min: 18_000, max: 26_000 });
    const counts = fc.property(days, fc.integer({ min: -400, max: 400 }), (day, step) => {
      expect(plusDays(dayNumbered(day), step)).toBe(dayNumbered(day + step));
      expect(formatDate(dayNumbered(day), 'wire')).toBe(dayNumbered(day));
    });
    fc.assert(counts, { seed: 1 });
  });

  test('a passport that lasts exactly six months past the trip raises no warning', () => {
    expect(passportExpiresTooSoon('2025-03-08', '2024-09-08')).toBe(false);
    expect(passportExpiresTooSoon('2025-03-07', '2024-09-08')).toBe(true);
    expect(passportExpiresTooSoon('2029-02-28', '2028-08-31')).toBe(false);
  });

  test('extras sell until the tenth day before departure has ended', () => {
    expect(extrasAreClosed('2028-04-05', 10, '2028-03-26')).toBe(false);
    expect(extrasAreClosed('2028-04-05', 10, '2028-03-27')).toBe(true);
  });
});

test('only a real day, written in full, is a date', () => {
  const texts = ['2028-02-29', '2027-02-29', '2028-04-31', '2028-13-01', '2028-1-1', '0000-01-01'];
  expect([...texts, '2028-01-01T00:00', ''].filter(isPlainDate)).toEqual(['2028-02-29']);
});

test('a guest picks a birthday from 29 days of February and the years back to 1901', () => {
  const years = birthYears('2028-01-10');
  expect([1, 2, 4, 12].map(daysOfferedIn)).toEqual([31, 29, 30, 31]);
  expect([years[0], years[1], years.at(-1)]).toEqual([2028, 2027, 1901]);
});

test('nobody is born tomorrow, before 1901 or on a day that never was', () => {
  const dates = ['1900-12-31', '1901-01-01', '1999-02-29', '2028-01-10', '2028-01-11'];
  const possible = dates.filter((date) => isPossibleBirthDate(date, '2028-01-10'));
  expect(possible).toEqual(['1901-01-01', '2028-01-10']);
});
