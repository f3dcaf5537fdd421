import {
  choose,
  dialog,
  eventually,
  expectAccessible,
  field,
  figure,
  fill,
  openPage,
  press,
  see,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

test('an amount that is typed in German is never read as another, in whatever language it is sent', async () => {
  await openPage('/booking/AZ-1001/payment?lang=de', { as: 'lead@example.com' });
  await press('Mit Kreditkarte zahlen');
  await eventually(() => field('Betrag')).toHaveValue('2400,00');

  await fill('Betrag', '1.234');
  await press('Bezahlen');
  await see('Dieser Betrag ist nicht eindeutig', dialog);
  await expectAccessible();

  await fill('Betrag', '1.234,50');
  // The dialog covers the menu, so the choice is another tab's.
  dispatchEvent(new StorageEvent('storage', { key: 'languageChoice', newValue: 'en' }));
  await see('Make Payment', dialog);
  expect(field('Amount')).toHaveValue('1.234,50');
  await press('Pay');
  await see('Confirm Payment');
  expect(figure('Amount')).toHaveTextContent('€1,234.50');

  await choose('Language', 'Deutsch');
  await see('Zahlung bestätigen');
  expect(figure('Betrag')).toHaveTextContent('1.234,50 €');
});
