import {
  downloads,
  eventually,
  expectAccessible,
  listItems,
  network,
  openPage,
  press,
  region,
  screen,
  see,
  seeEach,
  server,
  setDeviceDate,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const as = 'lead@example.com';
const next = () => region('Next');
const checklist = () => listItems(screen.getByRole('list', { name: 'Checklist' }));

async function openOnDay(reference: string, daysFromStart: number, time = '12:00') {
  const { date_string: start } = await server.booking(as, reference);
  setDeviceDate(new Date(Date.parse(`${start}T${time}Z`) + daysFromStart * 86_400_000));
  await openPage(`/booking/${reference}/landing`, { as });
}

test("a phone's home has the days to go, the next thing, a checklist, the menu and the trip", async () => {
  await openOnDay('AZ-1001', -60);

  await see('60 days to go');
  await see('We still need details for 2 guests', next);
  await seeEach(checklist, [/Outstanding balance of €2,400.00/, 'Your details are in']);
  await see('Guests Details', () => screen.getByRole('navigation', { name: 'Booking' }));
  await see(/Dubrovnik city walls walk 17:00 · Ticket \d{6}(?!,)/, () => region('Day by day'));
  expect(screen.getByRole('link', { name: /^Base/ })).toHaveAttribute('href', 'tel:+38521555010');
  await expectAccessible();
});

test('a payment comes first once it is nearly due, and is not asked for from a stale booking', async () => {
  await openOnDay('AZ-1001', -45);
  await see('Pay now', next);

  network.goOffline();

  await see('€2,400.00 was left to pay when this was last updated');
  expect(screen.queryByRole('link', { name: 'Pay now' })).toBeNull();
});

test.each([
  [-1, '12:00', 'You sail tomorrow'],
  // It is already the day of departure in Athens, though not yet in the brand's Zagreb.
  [-1, '22:30', 'You sail today'],
  [1, '12:00', /Day 2 of \d+.*Today: Poros/],
  [30, '12:00', /Welcome home.*Thank you for sailing/],
])('%i days from the start, at %s UTC, it says %s', async (days, time, words) => {
  await server.importBookings(
    'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost,paid,boat',
    `AZ-9,AZ,Saronic Islands,2040-01-14,7,Lena,Marsh,${as},1,EUR,100,100,Meltemi`,
  );

  await openOnDay('AZ-9', days, time);

  await see(words);
  await see('aboard Meltemi');
});

test('the trip goes into a calendar', async () => {
  await openPage('/booking/AZ-1001/summary', { as });

  await press('Add to calendar');

  await eventually(() => downloads.map(({ name }) => name)).toEqual(['trip-AZ-1001.ics']);
  expect((await downloads[0].text()).match(/^SUMMARY:.*/gm)).toEqual([
    'SUMMARY:Split to Dubrovnik with Azure Wake',
    'SUMMARY:Dubrovnik city walls walk',
  ]);
});
