import {
  alert,
  choose,
  eventually,
  expectAccessible,
  field,
  follow,
  main,
  network,
  openPage,
  press,
  reloadPage,
  screen,
  see,
  seeEach,
  server,
  user,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const SUMMARY_CALL = '/v2/gv/summary';

// A phone, on which a booking opens on its landing menu.
window.innerWidth = 360;

const openLanding = () => openPage('/booking/AZ-1001/landing', { as: 'lead@example.com' });
const openSummary = () => openPage('/booking/AZ-1001/summary', { as: 'lead@example.com' });

test('a trip that cannot be reached offers the others and the brand’s address, and opens by itself', async () => {
  await openLanding();
  await seeEach(
    () => [...field('Your booking').children],
    [/^Split to Dubrovnik · .* · AZ-1001$/, /^\w[^·]+ · .* · AZ-1002$/],
  );
  const restore = network.cut(SUMMARY_CALL);
  await choose('Your booking', 'AZ-1002');
  await see('contact us at hello@azure-wake.example', alert);
  expect(screen.getByRole('button', { name: 'Sign out' })).toBeVisible();
  await expectAccessible();

  await follow(/AZ-1001/);
  await see('Split to Dubrovnik', main);
  await see(/Reconnecting · Last updated \d\d:\d\d/);

  await choose('Your booking', 'AZ-1002');
  await screen.findByRole('button', { name: 'Try again' });
  restore();
  await see('Fully Paid', main);
  await eventually(() => document.body).not.toHaveTextContent('Reconnecting');
});

test('a reload of the booking that fails is tried until the page is right', async () => {
  await openPage('/booking/AZ-1001/landing', { as: 'lead@example.com', with: ['payments'] });
  await screen.findByLabelText('Your booking');
  await server.asAdmin('POST /v2/office/bookings/AZ-1001/payments', { amount: 2400 });
  const restore = network.intercept(SUMMARY_CALL, ({ respond }) => respond(502));
  await user.click(screen.getAllByRole('link', { name: /^Payment/ })[0]);
  await see('Reconnecting');
  expect(main()).not.toHaveTextContent('Fully Paid');

  restore();
  await see('Fully Paid', main);
  await eventually(() => document.body).not.toHaveTextContent('Reconnecting');
});

test('a booking opens by itself once the server is no longer busy', async () => {
  let tries = 0;
  network.intercept(SUMMARY_CALL, ({ pass, respond }) => (++tries > 2 ? pass() : respond(503)));
  await openSummary();
  await see('[summary/Summary]');
  expect(tries).toBeGreaterThan(2);
});

test.each([SUMMARY_CALL, '/refresh-jwt-token'])(
  'a guest stays signed in while %s is out of reach',
  async (call) => {
    await openSummary();
    await see('[summary/Summary]');
    // The server then refuses the access token, as it does one that has expired.
    localStorage.token += 'x';
    // With a copy on the device, that would be shown instead.
    localStorage.removeItem('keptBookings');
    const restore = network.cut(call);
    reloadPage();
    await see('Please check if your network is working', alert);
    await expectAccessible();

    await press('Try again');
    restore();
    await see('[summary/Summary]');
  },
);

test('a guest whose booking fails on the server is signed out, and told', async () => {
  network.intercept(SUMMARY_CALL, ({ respond }) => respond(500));
  await openSummary();
  await see('Sorry, something went wrong', alert);
  expect(location.pathname).toBe('/auth/login');
});
