import { expect, test } from '@jest/globals';
import { SAMPLE_BOOKING } from '../../../../shared/domain/sample-booking';
import { tripCalendar } from './trip-calendar';

const SITE = 'https://guests.example.com';
const onRoute = (route) => ({ ...SAMPLE_BOOKING, route: { ...SAMPLE_BOOKING.route, ...route } });
const linesOf = (calendar, name) => calendar.match(new RegExp(`^${name}[:;][^\\r]*`, 'gm'));

test.each([
  [{}, 'DTSTART:20280713T130000Z'],
  [{ timeZone: 'Pacific/Auckland' }, 'DTSTART:20280713T020000Z'],
  [{ startTime: null }, 'DTSTART;VALUE=DATE:20280713'],
])('a trip on a route with %j has %s', (route, start) => {
  expect(linesOf(tripCalendar(onRoute(route), [], SITE), 'DTSTART')).toEqual([start]);
});

test('its ids stay when it moves, and its texts stay text', () => {
  const extra = {
    id: 7,
    name: 'Wine;\r\nEND:VEVENT',
    date: '2028-07-14',
    time: '18:30',
    purchases: [{ id: 3, firstName: 'Bo\nUID:x', lastName: 'Berg' }],
  };
  const moved = {
    ...SAMPLE_BOOKING,
    departure: { ...SAMPLE_BOOKING.departure, startDate: '2028-08-01' },
  };

  for (const booking of [SAMPLE_BOOKING, moved]) {
    const calendar = tripCalendar(booking, [extra, { ...extra, id: 8, purchases: [] }], SITE);
    expect(linesOf(calendar, 'UID')).toEqual([
      'UID:booking-1@guests.example.com',
      'UID:booking-1-extra-7@guests.example.com',
    ]);
    expect(linesOf(calendar, 'END')).toHaveLength(3);
  }
});
