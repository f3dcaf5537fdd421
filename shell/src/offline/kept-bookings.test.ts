import {
  deviceStorage,
  eventually,
  network,
  openPage,
  press,
  reloadPage,
  see,
  server,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const SUMMARY = '/booking/AZ-1001/summary';

test('a booking that was opened once opens with no signal, says its age, and holds no passport', async () => {
  await openPage(SUMMARY, { as: 'lead@example.com' });
  await eventually(deviceStorage).toContain('AZ-1001');
  expect(deviceStorage()).not.toMatch(/LD4410001|Peter Marsh/);

  network.goOffline();
  const { sessionStore } = await openPage('/');
  await see(/You are offline · Last updated \d.*\[summary\/Summary\]/);
  expect(sessionStore.getState()).toMatchObject({ isFresh: false, summary: { isKept: true } });

  network.goOnline();
  await eventually(
    () => sessionStore.getState().summary.booking.passengers[0].details.passportNumber,
  ).toBe('LD4410001');
  await press('Sign out');
  await see('Welcome aboard');
  expect(deviceStorage()).not.toMatch(/AZ-1001|Lena/);
});

test("an admin's view keeps nothing", async () => {
  await openPage(await server.viewAsLink('AZ-1001'));
  await see('[summary/Summary]');

  expect(deviceStorage() + JSON.stringify(sessionStorage)).not.toContain('Lena');
});

test('a guest who has been removed loses their copy', async () => {
  await openPage(SUMMARY, { as: 'crew@example.com' });
  await eventually(deviceStorage).toContain('AZ-1001');
  const { id: bookingId, booking_passengers: places } = await server.booking(
    'lead@example.com',
    'AZ-1001',
  );
  await server.call('POST /v2/gv/withdraw-invitation', {
    as: 'lead@example.com',
    body: { bookingId, passengerId: places[1].id, clearDetails: true },
  });

  reloadPage();

  await see('Your place has been taken back');
  expect(deviceStorage()).not.toContain('AZ-1001');
});
