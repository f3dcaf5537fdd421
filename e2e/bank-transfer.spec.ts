import type { Locator } from '@playwright/test';
import jsQR from 'jsqr';
import { PNG } from 'pngjs';
import { NO_RESPONSE, PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';

/** Reads the pixels on the screen, as a phone's camera would. */
async function scan(image: Locator) {
  await image.evaluate((element: HTMLImageElement) => element.decode());
  const { data, width, height } = PNG.sync.read(await image.screenshot());
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
}

test.use({ viewport: PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

test('a guest finds the account for their country, copies it and has it mailed', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  await signIn(page, 'crew@example.com', '/booking/AZ-1001/payment');

  const providerButton = page.getByRole('button', {
    name: 'Pay with Tidepay High speed, low fee transfers.',
  });
  await providerButton.click();
  const provider = page.getByRole('dialog', { name: 'Pay with Tidepay' });
  const link = await provider.getByRole('link', { name: 'Open Tidepay' }).getAttribute('href');
  expect(link).toMatch(/\/demo\/pages\/transfer-provider$/);
  expect(await scan(provider.getByRole('img', { name: 'QR code' }))).toBe(link);
  await expect(provider).toContainText('BE00 0000 0000 0005');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(providerButton).toBeFocused();

  await page.getByRole('button', { name: 'INTERNATIONAL BANK TRANSFERS' }).click();
  const popup = page.getByRole('dialog', { name: 'Bank Transfer' });
  await expect(popup.getByRole('heading', { name: 'Pay via Tidepay' })).toBeVisible();
  await expect(popup).toContainText('Please quote your booking reference AZ-1001');
  await expect(popup.getByRole('table', { name: 'account' })).toBeHidden();
  await popup.getByRole('button', { name: 'Copy Everything' }).click();
  await expect(popup.getByRole('row', { name: 'Everything €2,400.00' })).toContainText('Copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('2400.00');

  // A booking that may be out of date may have been paid.
  await page.context().setOffline(true);
  await expect(popup).toContainText('We are bringing your booking up to date');
  await expect(popup).not.toContainText(/€|Tidepay/);
  await page.context().setOffline(false);

  const country = popup.getByLabel('Where is your bank located?');
  const codes = await country.evaluate((select: HTMLSelectElement) =>
    [...select.options].map((option) => (option.disabled ? '-' : option.value)),
  );
  expect(codes.slice(0, 8)).toEqual(['-', 'AU', 'CA', 'NZ', 'GB', 'US', '-', 'AX']);
  expect(codes.at(-1)).toBe('OTHERS');
  for (const [label, account] of [
    ['Canary Islands', 'Euro account'],
    ['Canada', 'International account'],
    ['OTHER', 'International account'],
    ['United Kingdom', 'United Kingdom account'],
  ]) {
    await country.selectOption({ label });
    await expect(popup.getByRole('table', { name: account })).toBeVisible();
  }
  await popup.getByRole('button', { name: 'Copy Account number' }).click();
  await expect(popup.getByRole('row', { name: 'Account number' })).toContainText('Copied');
  await expect(popup).toContainText('This account is in GBP, and your booking is in EUR.');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('00000002');
  await expectAccessible(page);

  await popup.getByRole('button', { name: 'More on International Transfers' }).click();
  const international = page.getByRole('dialog', { name: 'International Transfers' });
  await expect(international).toContainText('AZ-1001');
  await expect(international.getByRole('row', { name: 'SWIFT EXAMHR00' })).toBeVisible();
  await expect(international.getByRole('link', { name: 'Tidepay' })).toHaveCount(2);
  await expectAccessible(page);
  await international.getByRole('button', { name: 'Close' }).click();

  const emailMe = popup.getByRole('button', { name: 'Email me this information' });
  await page.route('**/bank-notification', (route) => route.abort(), { times: 1 });
  await emailMe.click();
  await expect(popup.getByRole('alert')).toContainText('Please check if your network is working');
  await emailMe.click();
  await expect(page.getByText('Email successfully sent.')).toBeVisible();
  await expect(popup).toBeHidden();
  await expect
    .poll(() => demo.inbox())
    .toMatchObject([
      { to: 'crew@example.com', text: expect.stringContaining('Sort code: 00-00-00') },
    ]);
});

test("someone who is not signed in sees where to pay, in the brand's look", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(404), NO_RESPONSE);
  await page.route('**/v2/gv/bank-transfer/*', (route) => route.abort(), { times: 1 });
  await page.goto('/bank-transfer/az-1001');
  await page.getByRole('button', { name: 'Try again' }).click();

  await expect(page.getByRole('banner')).toContainText('Azure Wake');
  await expect(page.getByRole('banner').locator('img')).toBeVisible();
  await expect(page.locator('.frame-banner')).toHaveCSS('background-image', /brand-images/);
  const link = page.getByRole('link', { name: 'Open Tidepay' });
  await expect(link).toHaveCSS('background-color', 'rgb(11, 92, 143)');
  expect(await scan(page.getByRole('img', { name: 'QR code' }))).toBe(
    await link.getAttribute('href'),
  );
  const country = page.getByLabel('Where is your bank located?');
  await country.selectOption('Germany');
  await expect(page.getByRole('cell', { name: 'HR00 0000 0000 0000 0000 1' })).toBeVisible();
  await expect(page.getByRole('main')).toContainText('AZ-1001');
  await expect(page.getByRole('main')).not.toContainText(/Email me|Marsh|€/);
  await expectAccessible(page);

  const account = (country: string) => ({
    code: country,
    name: `Account for ${country}`,
    currency: 'NZD',
    bank_name: 'Example Gulf Bank',
    countries: [country],
    account_name: '<b>Kauri</b>',
    items: [],
    note_html: '<p onclick="alert(1)">Allow <em>three days</em>.</p><script>alert(1)</script>',
  });
  const brand = { abbr: 'KW', name: 'Kauri Winds', email: 'kw@example.com', time_zone: 'UTC' };
  const brands = [{ ...brand, routes: [], bank_accounts: ['NZ', 'ZA'].map(account) }];
  expect((await demo.importFile('catalogue.json', JSON.stringify({ brands }))).code).toBe(0);
  await page.goto('/bank-transfer/KW-2001');
  await country.selectOption('South Africa');
  await expect(page.getByRole('cell', { name: '<b>Kauri</b>' })).toBeVisible();
  await expect(page.getByRole('emphasis')).toHaveText('three days');
  await expect(page.getByRole('main').locator('script, [onclick]')).toHaveCount(0);
  await country.selectOption('France');
  await expect(page.getByText('bank details are unavailable for this country')).toBeVisible();
  await expect(page.getByRole('table')).toBeHidden();

  for (const reference of ['AZ-1002', 'AZ-1004']) {
    await page.goto(`/bank-transfer/${reference}`);
    await expect(
      page.getByRole('heading', { name: 'Please ask us before sending anything' }),
    ).toBeVisible();
    await expect(page.getByRole('main').getByRole('link')).toHaveAttribute('href', /^mailto:/);
    await expect(page.getByRole('main')).not.toContainText(/Tidepay|paid|hold|cancelled/);
  }
  await expectAccessible(page);

  await page.goto('/bank-transfer/AZ-9999');
  await expect(page.getByRole('heading', { name: 'We could not find that booking' })).toBeVisible();
});
