import type { Page } from '@playwright/test';
import { NO_RESPONSE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import { LENA, field, openAsLead, openPlace, stored } from './passenger-form';

const SAVES = '**/bookingpassengers/*';
const SIGN_OUT_CALL = '**/v2/gv/end-session';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const deviceStorage = (page: Page) => page.evaluate(() => JSON.stringify(localStorage));
const question = (page: Page) => page.getByRole('dialog', { name: 'Sign out without saving?' });

test('Sign out sends what was typed or asks, and reaches the server once it can', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  // The reload that follows a save may arrive after the session has ended.
  expectErrors(NO_RESPONSE, answered(401));

  await test.step('an edit made a moment ago is sent first', async () => {
    await openAsLead(page, LENA);
    await field(page, 'Occupation').fill('Rigger');
    await press(page, 'Sign out');
    await expect(page).toHaveURL('/auth/login');
    expect((await stored(demo, LENA)).occupation).toBe('Rigger');
  });

  await test.step('so is one that a closed tab left, on another booking', async () => {
    await signIn(page, 'lead@example.com', '/booking/AZ-1002/summary');
    const other = await context.newPage();
    await other.route(SAVES, (route) => route.abort());
    await other.goto('/booking/AZ-1001/details');
    await openPlace(other, LENA);
    await field(other, 'Occupation').fill('Sailmaker');
    await other.close();

    await press(page, 'My Trips menu');
    await page.getByRole('dialog').getByRole('button', { name: 'Sign out' }).click();
    await expect(page).toHaveURL('/auth/login');
    expect((await stored(demo, LENA)).occupation).toBe('Sailmaker');
  });

  await test.step('on a dead link the guest is asked, and may stay', async () => {
    await openAsLead(page, LENA);
    await page.route(SAVES, (route) => route.abort());
    await field(page, 'Passport number').fill('LD9990009');
    await press(page, 'Sign out');
    await expect(question(page)).toContainText('Passenger details (AZ-1001)');
    await expectAccessible(page);
    await press(page, 'Stay signed in');
    await expect(field(page, 'Passport number')).toHaveValue('LD9990009');
  });

  const tokens = await page.evaluate(() => [localStorage.token, localStorage.refreshToken]);
  const sessionStatus = async () => (await demo.call('GET /v2/gv/booking', tokens[0])).status;

  await test.step('offline, they discard it, and neither it nor a token is left', async () => {
    await context.setOffline(true);
    await press(page, 'Sign out');
    await press(page, 'Discard and sign out');
    await expect(page).toHaveURL('/auth/login');
    for (const secret of ['LD9990009', ...tokens]) {
      expect(await deviceStorage(page)).not.toContain(secret);
    }
    expect(await sessionStatus()).toBe(200);
  });

  await test.step("the server hears later, and a hotspot's answer is not taken for its own", async () => {
    await page.route(SIGN_OUT_CALL, (route) => route.fulfill({ body: 'Buy an hour of Wi-Fi' }));
    const intercepted = page.waitForResponse(SIGN_OUT_CALL);
    await context.setOffline(false);
    await intercepted;
    await page.unroute(SIGN_OUT_CALL);
    await page.reload();
    await expect.poll(sessionStatus).toBe(401);
    await expect.poll(() => deviceStorage(page)).toBe('{}');
  });
});
