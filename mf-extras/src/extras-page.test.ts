import { plusDays, todayIn } from '@gangway/shared/domain';
import {
  alert,
  dialog,
  eventually,
  expectAccessible,
  field,
  follow,
  network,
  openPage,
  press,
  screen,
  see,
  seeEach,
  server,
  waitFor,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const card = (name) => screen.getByRole('article', { name: new RegExp(name) });
const offers = () => screen.queryAllByRole('button', { name: /Book \/ pay here|Buy more/ });

async function addBooking(reference, daysAhead, onHold) {
  const day = plusDays(todayIn('Europe/Zagreb', new Date()), daysAhead);
  await server.importBookings(
    'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost,on_hold',
    `${reference},AZ,Split to Dubrovnik,${day},7,Kiri,Paewai,kiwi@example.com,2,EUR,900,${onHold}`,
  );
}

async function holdWineAsFriend(...firstNames) {
  const as = 'crew@example.com';
  const { guestBooking, services } = (
    await server.call('GET /v2/gv/summary?reference=AZ-1001', { as })
  ).json.data;
  const body = {
    bookingId: guestBooking.booking.id,
    serviceDateId: services[0].service_date_id,
    totalAmount: 45 * firstNames.length,
    people: firstNames.map((firstName) => ({ firstName, lastName: 'Reyes' })),
  };
  expect((await server.call('POST /v2/gv/add-extra-service', { as, body })).status).toBe(200);
}

test('a guest whose seats or price changed while they typed is told, and keeps the names', async () => {
  await openPage('/booking/AZ-1001/services', { as: 'lead@example.com' });
  const wineCard = await waitFor(() => card('wine tasting'));
  const refresh = network.holdNext('/v2/gv/summary');
  await press(/Book \/ pay here/, wineCard);
  await (await refresh).pass();
  await press(/Lena Marsh/, dialog());
  await press(/Maya Okafor/, dialog());

  await holdWineAsFriend('Callum', 'Ines');
  await press('Submit');
  await seeEach(() => [alert()], ['Sorry, only 1 seat is left.']);
  await see(/Seats available\s*1/, dialog);
  await press(/delete Guest 2/i);
  expect(screen.queryByRole('alert')).toBeNull();

  const wine = { code: 'wine', name: 'Wine tasting', description: '', day: 2, capacity: 8 };
  const extras = [{ ...wine, price: 50, currency: 'EUR' }];
  const routes = [{ name: 'Split to Dubrovnik', country: 'Croatia', extras }];
  const brand = { abbr: 'AZ', name: 'Azure Wake', email: 'az@example.com', time_zone: 'UTC' };
  await server.asAdmin('POST /v2/office/imports/catalogue', {
    brands: [{ ...brand, extras_close_days: 3, routes }],
  });
  await press('Submit');
  await see('is not the price you saw', alert);
  await see('Total cost €50.00', dialog);
  await see('will close 3 days before departure dates.');
  expect(field('First name')).toHaveValue('Lena');
  await expectAccessible();

  await press('Submit');
  await see('[payments/Checkout]');
  expect((await server.call('GET /demo/stripe/intents.json')).json).toEqual([]);
});

test('a route without extras says so', async () => {
  await openPage('/booking/KW-2001/services', { as: 'kiwi@example.com' });
  await see('No available services');
  await expectAccessible();
});

test('nothing is for sale after closing', async () => {
  await addBooking('AZ-SOON', 9, 0);
  await openPage('/booking/AZ-SOON/services', { as: 'kiwi@example.com' });
  await eventually(() => screen.getAllByText(/Booking is now closed\./)).toHaveLength(4);
  expect(offers()).toEqual([]);
  await expectAccessible();
});

test('nothing is for sale on a booking that is on hold', async () => {
  await addBooking('AZ-HELD', 90, 1);
  await openPage('/booking/AZ-HELD/services', { as: 'kiwi@example.com' });
  await see('once your travel date is confirmed');
  expect(card('wine tasting')).toHaveTextContent('To be confirmed');
  expect(offers()).toEqual([]);
});

test("an admin's view shows what was bought, and can buy and mail nothing", async () => {
  await openPage(await server.viewAsLink('AZ-1001'));
  await follow('Optional Extras');
  await see('You have booked 2 seats', () => card('city walls'));
  expect(offers()).toEqual([]);
  expect(screen.queryByRole('button', { name: /Email me ticket/ })).toBeNull();
});
