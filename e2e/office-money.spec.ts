import type { Route } from '@playwright/test';
import { payByCard } from './card-form';
import { NO_RESPONSE, PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import { amountField, confirm, figure, ledger, ledgerLines, startPayment } from './ledger';
import { signInToOffice } from './office';
import { steer } from './stripe-simulator';

const PAYMENTS = '**/v2/office/bookings/*/payments';

test('a payment counts once, through a double click and a lost answer, and can be reversed', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE, answered(409));
  const dialog = page.getByRole('dialog');
  const record = dialog.getByRole('button', { name: 'Record', exact: true });
  await signInToOffice(page, '/office/bookings/KW-2001');
  await expect(ledger(page)).toContainText('Nothing has been paid yet.');

  await test.step('an amount that can be read two ways is refused', async () => {
    await startPayment(page, '1,250');
    await record.click();
    await expect(amountField(page)).toBeFocused();
    await expect(amountField(page)).toHaveAccessibleDescription(/can be read in two ways/);
  });

  await test.step('a double click', async () => {
    await amountField(page).fill('1 250,5');
    await dialog.getByLabel('Method').selectOption('Cash');
    // Both in one go, as the second of two real clicks could land on whatever the dialog covered.
    await record.evaluate((button: HTMLElement) => [button.click(), button.click()]);
    await expect(ledgerLines(page)).toHaveText([/Kiri PaewaiCash\$1,250.50 NZD/]);
  });

  await test.step('an answer that is lost', async () => {
    const sent = new Promise<Route>((resolve) => page.route(PAYMENTS, resolve, { times: 1 }));
    await startPayment(page, '600');
    await record.click();
    const route = await sent;
    await expect(dialog.getByRole('button', { name: 'Cancel' })).toBeDisabled();
    await page.keyboard.press('Escape');
    await page.keyboard.press('Escape');
    await route.fetch();
    await route.abort();
    await expect(dialog.getByRole('alert')).toContainText('It is safe to send it again');
    await amountField(page).fill('60');
    await record.click();
    await expect(dialog.getByRole('alert')).toContainText('Your earlier try went through');
    await amountField(page).fill('600');
    await confirm(page, 'Record');
    await expect(ledgerLines(page)).toHaveCount(2);
    await expect(figure(page, 'Paid')).toHaveText('$1,850.50 NZD');
  });

  await test.step('a reversal', async () => {
    await page.setViewportSize(PHONE);
    const reverse = ledger(page).getByRole('button', { name: 'Reverse $600.00 NZD' });
    await reverse.click();
    await expect(dialog).toContainText('$1,649.50 NZD will be left to pay.');
    await dialog.getByLabel('Reason').fill('Meant for KW-2010');
    await expectAccessible(page);
    await confirm(page, 'Reverse $600.00 NZD');
    await expect(ledgerLines(page)).toHaveText([
      /Cash/,
      /received\s+Reversed/,
      /takes back no.*−\$600/,
    ]);
    await expect(reverse).toHaveCount(0);
    await expect(page.getByRole('table', { name: 'Activity' })).toContainText('Meant for KW-2010');
  });

  const booking = await demo.booking('kiwi@example.com', 'KW-2001');
  expect(booking.total_payment_calculed).toBe(1250.5);
});

test('the office sees a refund that waits, one that fails, and a dispute that is lost', async ({
  page,
  demo,
}) => {
  await signIn(page, 'lead@example.com', '/booking/AZ-1001/payment');
  await page.getByRole('button', { name: 'Pay via Credit Card' }).click();
  await amountField(page).fill('300');
  await page.getByRole('button', { name: 'Pay', exact: true }).click();
  await payByCard(page);
  await page.evaluate(() => localStorage.clear());

  await signInToOffice(page, '/office/bookings/AZ-1001');
  const card = ledgerLines(page).filter({ hasText: 'Card€300.00' });
  await expect(card).toContainText('Test money');
  await expect(card.getByRole('button')).toHaveText(['Refund']);
  await steer(demo, 'leaveRefundsPending');
  await card.getByRole('button').click();
  await amountField(page).fill('300.01');
  await amountField(page).press('Enter');
  await expect(amountField(page)).toHaveAccessibleDescription(/no more than €300.00/);
  await amountField(page).fill('120');
  await confirm(page, 'Refund €120.00');
  await expect(card).toContainText('Refund pending €120.00');

  const [refund] = await steer(demo, 'refunds');
  await steer(demo, 'settleRefund', refund.id, 'failed');
  await steer(demo, 'dispute', refund.payment_intent);
  await steer(demo, 'closeDispute', refund.payment_intent, 'lost');
  await steer(demo, 'webhooksDelivered');
  await page.reload();
  await expect(card).toContainText(/Disputed.*Refund failed €120.00/);
  await expect(card.getByRole('button')).toHaveCount(0);
  await expect(ledger(page)).toContainText('It was lost, and the bank has taken the money back.');
  await expect(figure(page, 'Paid')).toHaveText('€800.00');
});
