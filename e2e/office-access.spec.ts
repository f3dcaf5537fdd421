import { expect, signIn, test } from './fixtures';
import { signInToOffice } from './office';

test('an admin lands in the office from any address, and signs out', async ({ page }) => {
  await signInToOffice(page, '/');
  await expect(page).toHaveURL('/office');

  for (const path of ['/', '/booking/AZ-1001/summary']) {
    await page.goto(path);
    await expect(page.locator('[data-remote="office"]')).toBeVisible();
  }
  await page.goto('/office/no/such/page');
  await page.getByRole('link', { name: 'Back to bookings' }).click();
  await expect(page).toHaveURL('/office');

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('button', { name: 'Sign in' })).toBeVisible();
});

test('a guest who asks for the office gets their booking, and none of its files', async ({
  page,
}) => {
  const asked: string[] = [];
  page.on('request', (request) => asked.push(request.url()));
  const idlePreload = page.waitForResponse('**/releases/extras/*/Extras.js');
  await signIn(page, 'lead@example.com', '/office/departures');
  await idlePreload;
  await page.goto('/office');

  await expect(page).toHaveURL('/booking/AZ-1001/summary');
  expect(asked.filter((url) => /\/(releases|v2)\/office\//.test(url))).toEqual([]);
});
