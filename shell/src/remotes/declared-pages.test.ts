import { eventually, openPage, reloadPage, see, signIn } from '@gangway/test-kit';
import { test } from '@jest/globals';

const LEAD = { as: 'lead@example.com' };

test.each([
  { usr: { checkout: {} } },
  { usr: { checkout: { selection: null, viewerId: 1 } } },
  { usr: { checkout: 'open' } },
  { usr: 5 },
  'anything',
])('a page opens whatever its history holds: %j', async (state) => {
  await openPage('/booking/AZ-1001/services', LEAD);
  await see('[extras/Extras]');

  history.replaceState(state, '');
  reloadPage();

  await see('[extras/Extras]');
});

test('signing in leads home when the history names no real page', async () => {
  await openPage('/auth/login');
  history.replaceState({ usr: { askedFor: { pathname: 5 } } }, '');
  reloadPage();

  await signIn(LEAD.as);

  await see('[summary/Summary]');
});

test('an address that no remote declares leads to the home of the same booking', async () => {
  await openPage('/booking/AZ-1002/shop', LEAD);

  await eventually(() => location.pathname).toBe('/booking/AZ-1002/summary');
});
