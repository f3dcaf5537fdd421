import { expectAccessible, follow, openPage, see } from '@gangway/test-kit';
import { test } from '@jest/globals';

test('a guest finds the page in the menu of their booking', async () => {
  await openPage('/booking/AZ-1001/landing', { as: 'lead@example.com' });
  await follow('__Title__');

  await see('booking AZ-1001');
  await expectAccessible();
});

test('a guest reads it in German', async () => {
  await openPage('/booking/AZ-1001/__name__?lang=de', { as: 'lead@example.com' });

  await see('Ihre Buchung AZ-1001');
});
