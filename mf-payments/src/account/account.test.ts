import {
  dialog,
  eventually,
  expectAccessible,
  figure,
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
  tick,
  user,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

test('nothing can be paid on hold', async () => {
  await openPage('/booking/AZ-1004/payment', { as: 'hold@example.com' });
  const labels = ['Total Trip Cost', 'Total Payment Due Date', 'Amount Remaining'];
  await seeEach(
    () => labels.map(figure),
    labels.map(() => 'To be confirmed'),
  );
  expect(figure('Travel Credit')).toHaveTextContent(/€500\.00.*Book before/);
  expect(main()).toHaveTextContent('on hold, so it cannot take payments');
  expect(screen.queryByRole('heading', { name: 'How to pay' })).toBeNull();

  await press('View All Payments');
  await see('No payments have been made yet.', dialog);
  await expectAccessible();
});

test("nothing can be paid in an admin's view, and an overpayment is a credit", async () => {
  await openPage(await server.viewAsLink('AZ-1001'));
  await follow(/^Payment/);
  await see('Only the guest can pay by card.');
  expect(screen.queryByRole('button', { name: 'Pay via Credit Card' })).toBeNull();

  await server.asAdmin('POST /v2/office/bookings/AZ-1001/payments', { amount: 2450 });
  reloadPage();
  await seeEach(() => [figure('In Credit')], ['€50.00']);
  await expectAccessible();
});

test('a guest is offered the deposit or their share, and told why an amount cannot be paid', async () => {
  const amount = () => screen.getByRole('textbox', { name: 'Amount' });
  await openPage('/booking/KW-2001/payment', { as: 'kiwi@example.com' });
  await press('Pay via Credit Card');
  expect(await screen.findByRole('radio', { name: /Deposit: \$600.00.NZD/ })).toBeChecked();
  expect(dialog()).toHaveTextContent('1.5% transaction fee applies to all card');
  await tick(/My share/);
  expect(amount()).toHaveValue('1450.00');

  for (const [typed, message] of [
    ['0', 'must be above zero'],
    ['1,250', 'can be read in two ways'],
    ['2.900,01', 'more than the $2,900.00 NZD that remains'],
  ]) {
    await user.clear(amount());
    await user.paste(typed);
    await press('Pay');
    await see(message, dialog);
    await eventually(amount).toHaveFocus();
  }
  expect(network.sent('payment-stripe')).toEqual([]);
});

test('a brand with one account and no provider shows that account at once', async () => {
  await openPage('/booking/KW-2001/payment', { as: 'kiwi@example.com' });
  await screen.findByRole('button', { name: 'INTERNATIONAL BANK TRANSFERS' });
  expect(main()).not.toHaveTextContent('High speed, low fee transfers.');
  expect(screen.queryByText('OR')).toBeNull();

  await press('INTERNATIONAL BANK TRANSFERS');
  await screen.findByRole('cell', { name: /00-0000-0000006-00/ });
  expect(within(dialog()).queryByRole('combobox')).toBeNull();
  await expectAccessible();
});
