import {
  choose,
  dialog,
  expectAccessible,
  fill,
  follow,
  main,
  press,
  region,
  see,
} from '@gangway/test-kit';
import { test } from '@jest/globals';
import { confirm, openOffice } from '../testing';

const price = () => region('Price');

test('a clerk gives a discount, splits the balance, and takes the discount back', async () => {
  await openOffice('/office/bookings/AZ-1001');
  await press('Add a price line');
  await fill('Label', 'Early bird');
  await fill('Amount (EUR)', '300');
  await see('The total will be €2,900.00.', dialog);
  await confirm('Add');
  await see(/Base price€3,200.00Early bird−€300.00.*Total€2,900.00/, price);

  await press('Split the balance');
  await choose('Number of instalments', '3');
  await expectAccessible();
  await confirm('Save');
  await see(/Instalment 1€700.00.*Instalment 3€700.00/, price);

  await press('Remove', price());
  await confirm('Remove');
  await see(/Total€3,200.00.*Instalment 1€800.00.*Instalment 3€800.00/, price);
});

test('the figures keep each currency apart, and lead to who is late', async () => {
  await openOffice('/office/money/figures');

  await see(/Outstanding\$2,900.00 NZD.*Late\$600.00 NZD/, () => region('NZD'));
  await see(/Opening balances, apart: €6,550.00.*Outstanding€4,200.00/, () => region('EUR'));
  await expectAccessible();
  await follow('On 1 booking');
  await see('KW-2001', main);
});
