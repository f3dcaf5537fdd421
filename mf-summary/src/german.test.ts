import { choose, field, fill, openPage, press, region, see, tick } from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

test('a lead changes to German while naming their friends, and reads their trip in it', async () => {
  await openPage('/booking/AZ-1001/summary', { as: 'lead@example.com' });
  await tick('Yes');
  await fill('Please list your friends name/s', '');
  await press('Save');

  await choose('Language', 'Deutsch');

  await see(/Noch \d+ Tage/);
  await see(/Der Restbetrag von 2\.400,00 € ist fällig am \w+, \d+\. /);
  await see('Für 2 Gäste fehlen noch Angaben');
  await see('17:00 Uhr', () => region('Tag für Tag'));
  expect(field('Namen Ihrer Freunde')).toHaveAccessibleDescription(/Bitte füllen Sie/);
  await fill('Namen Ihrer Freunde', 'Jörg Müller');
  await press('Speichern');
  await see('Ihre Angabe wurde gespeichert');
});
