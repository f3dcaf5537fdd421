import {
  dialog,
  eventually,
  expectAccessible,
  field,
  figure,
  fill,
  listItems,
  main,
  network,
  openPage,
  press,
  region,
  screen,
  see,
  seeEach,
  server,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const PAGE = '/booking/AZ-1001/payment';
const OFFICE = '/v2/office/bookings/AZ-1001';
const shares = () => listItems(screen.getByRole('list', { name: 'Shares' }));
const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

test('a guest sees a discount as a line of the price, and who has paid what', async () => {
  await server.asAdmin(`POST ${OFFICE}/price-lines`, { label: 'Early bird', amount: -200 });
  await openPage(PAGE, { as: 'crew@example.com' });

  await see('€3,200.00', () => figure('Base price'));
  await see('−€200.00', () => figure('Early bird'));
  await seeEach(shares, [
    /Lena Marsh Paid.*€800.00 paid of €750.00/,
    /€750.00 to go/,
    /€750.00 to go/,
    /Guest 4 €750.00 to go/,
  ]);
  expect(screen.queryByRole('button', { name: 'Change the shares' })).toBeNull();
  await expectAccessible();
});

test('the lead sets one share, the others split the rest, and My share follows', async () => {
  await openPage(PAGE, { as: 'lead@example.com' });
  await press('Change the shares');
  await fill('Lena Marsh (EUR)', '1400');
  await see('They are €600.00 over', dialog);
  await press('Split equally');
  await fill('Lena Marsh (EUR)', '1400');
  await expectAccessible();
  await press('Save');

  await seeEach(shares, [/of €1,400.00/, /of €600.00/, /of €600.00/, /of €600.00/]);
  await press('Pay via Credit Card');
  await see('My share: €600.00', dialog);
});

test('the notice and Make Payment ask for the next instalment', async () => {
  const instalments = [
    { due: inDays(-3), amount: 1000 },
    { due: inDays(10), amount: 1400 },
  ];
  await server.asAdmin(`PUT ${OFFICE}/instalments`, { instalments });
  await openPage(PAGE, { as: 'lead@example.com' });

  await see('Instalment of €1,000.00 is due by', main);
  await see(/€800.00 Paid.*€1,000.00 Late.*€1,400.00/, () => region('Instalments'));
  await press('Pay via Credit Card');
  await eventually(() => field('Next instalment: €1,000.00').checked).toBe(true);
});

test('a link whose answer was lost is made once, and is dead once it is withdrawn', async () => {
  await openPage(PAGE, { as: 'crew@example.com' });
  await press('Make a pay link');
  const first = network.holdNext('POST /v2/gv/pay-link');
  await press('Make the link');
  await (await first).loseResponse();
  await see('Please check if your network is working', dialog);
  await press('Make the link');

  const { value: url } = await screen.findByRole('textbox', { name: /^Link for €800.00/ });
  await press('Withdraw');
  await see('The link is withdrawn');
  await openPage(url);

  await see('This link has been withdrawn', main);
  expect(await server.asAdmin(`GET ${OFFICE}/pay-links`)).toHaveLength(1);
  expect(screen.queryByRole('button', { name: 'Continue to card' })).toBeNull();
});

test('a stranger with a link sees the amount and the bank details, and nobody else', async () => {
  const { url } = await server.asAdmin(`POST ${OFFICE}/pay-links`, { amount: 123.45 });
  await openPage(url);

  await press('Show the bank details');
  await see(/Pay towards Lena’s trip.*€123.45.*AZ-1001.*Amount to send/, main);
  expect(main().textContent).not.toMatch(/Marsh|2,400|3,200/);
  await press('Continue to card');
  await see('This email is not valid', main);
  await expectAccessible();
});
