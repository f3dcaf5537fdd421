import { plusDays, todayIn } from '@gangway/shared/domain';
import {
  choose,
  eventually,
  expectAccessible,
  field,
  fill,
  follow,
  network,
  region,
  reloadPage,
  rowsOf,
  screen,
  see,
  seeEach,
  server,
  tick,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import { openOffice } from '../testing.js';

const references = () => rowsOf('Bookings').map((row) => row.querySelector('th'));

test('an admin searches, filters and pages through bookings, and the address keeps their place', async () => {
  const start = plusDays(todayIn('UTC', new Date()), 300);
  const row = (reference, name) =>
    `${reference},AZ,Saronic Islands,${start},7,${name},${reference}@example.com,1,EUR,900,900`;
  await server.importBookings(
    'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost,paid',
    row('AZ-5000', 'Łucja,Đurić'),
    ...Array.from({ length: 26 }, (_, index) => row(`AZ-${6000 + index}`, 'Pat,Filler')),
  );
  await openOffice('/office/bookings');
  await eventually(references).toHaveLength(25);
  await follow('Next page');
  await eventually(references).toHaveLength(8);

  // A new search starts from the first page again.
  for (const [words, found] of [
    ['filler 6025', 'AZ-6025'],
    ['duric LUCJA', 'AZ-5000'],
    ['callum', 'AZ-1001'],
  ]) {
    await fill('Search', words);
    await seeEach(references, [found]);
  }
  expect(rowsOf('Bookings')[0]).toHaveTextContent(
    /Lena Marsh.*Callum Reyes.*Split to Dubrovnik.*€800\.00.*€3,200\.00.*Deposit received/,
  );

  await follow('AZ-1001');
  await see('AZ-1001', () => screen.getByRole('heading', { level: 1 }));
  history.back();
  await eventually(() => field('Search')).toHaveValue('callum');

  await tick('Late payment');
  await see('No booking matches.');
  await fill('Search', '');
  await seeEach(references, ['KW-2001']);
  reloadPage();
  await seeEach(references, ['KW-2001']);
  expect(field('Late payment')).toBeChecked();
  await expectAccessible();
});

test("an admin lists a departure's bookings, and widens the search again", async () => {
  const { boat_schedule: departure } = await server.booking('lead@example.com', 'AZ-1001');
  await openOffice(`/office?departure=${departure.id}`);
  await seeEach(references, ['AZ-1005', 'AZ-1001']);

  await tick('Missing details');
  await choose('Departure', 'All departures');
  await fill('Search', 'marsh');
  await seeEach(references, ['AZ-1001']);
});

test('an address that the office does not have leads back to the bookings', async () => {
  await openOffice('/office/no/such/page');
  await follow('Back to bookings');
  await eventually(() => location.pathname).toBe('/office/bookings');
});

test('a page that is left while it hangs is asked for afresh on return', async () => {
  await openOffice('/office/bookings');
  const hung = network.holdNext('GET /v2/office/bookings/AZ-1001');
  await follow('AZ-1001');
  await hung;

  await follow('Bookings');
  await follow('AZ-1001');
  await see('Lena Marsh', () => region('Passengers'));
});
