import type { Page } from '@playwright/test';
import {
  NO_RESPONSE,
  answered,
  expect,
  expectAccessible,
  signIn,
  submitSignIn,
  test,
} from './fixtures';

const summary = (page: Page) => page.getByRole('heading', { name: 'Booking Summary' });
const stored = (page: Page, key: string) =>
  page.evaluate((name) => localStorage.getItem(name), key);
const signOut = (page: Page) => page.getByRole('button', { name: 'Sign out' }).click();

/** The server then refuses the access token, as it does one that has expired. */
const spoilToken = (page: Page) => page.evaluate(() => (localStorage.token += 'x'));

test('a password link names its account, gets through a bad signal, and says when it is spent', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE, answered(400));
  await demo.call('POST /v2/forgotten-password', undefined, { email: 'crew@example.com' });
  await expect.poll(() => demo.inbox()).toHaveLength(1);
  const link = /http\S+/.exec((await demo.inbox())[0].text)![0];
  const save = page.getByRole('button', { name: 'Save password' });

  await test.step('the page can be tried again, and shows its form if the link cannot be checked', async () => {
    await page.route('**/link-pages.js', (route) => route.abort(), { times: 1 });
    await page.route('**/v2/password-link', (route) => route.abort(), { times: 1 });
    await page.goto(link);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(save).toBeVisible();
  });

  await test.step('the form names its account, to the guest and to a password manager', async () => {
    await page.reload();
    await expect(page.getByRole('main')).toContainText(/Azure Wake.* as crew@example.com/);
    await expect(page.locator('form [autocomplete=username]')).toHaveValue('crew@example.com');
    await expectAccessible(page);
  });

  await test.step('a save whose answer was lost signs in at the second try', async () => {
    await page.route(
      (url) => url.pathname === '/reset-password',
      (route) => route.fetch().then(() => route.abort()),
      { times: 1 },
    );
    for (const label of [/^New password/, 'Confirm']) await page.getByLabel(label).fill('kia ora');
    await save.click();
    await expect(page.getByRole('alert')).toContainText('network');
    await save.click();
    await expect(summary(page)).toBeVisible();
  });

  await test.step('the spent link says so at once, or leads its signed-in owner on', async () => {
    const onward = `${link}&next=/booking/AZ-1001/payment`;
    await page.goto(onward);
    await expect(page).toHaveURL('/booking/AZ-1001/payment');
    await signOut(page);
    await page.goto(onward);
    await expect(page.getByRole('alert')).toHaveText(/expired or has already been used/);
    await expect(save).toHaveCount(0);
  });
});

test('a refused token is refreshed once per tab at most, and a dead session signs out', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(401));
  await signIn(page, 'lead@example.com');
  const otherTab = await context.newPage();
  await otherTab.goto('/booking/AZ-1002/summary');
  await expect(summary(otherTab)).toBeVisible();

  const refreshedBy: Page[] = [];
  for (const tab of [page, otherTab]) {
    tab.on('request', (call) => call.url().endsWith('/refresh-jwt-token') && refreshedBy.push(tab));
  }
  const firstRefreshToken = await stored(page, 'refreshToken');
  await spoilToken(page);
  // Coming back online makes each tab ask for two things at once.
  const reloads = [page, otherTab].flatMap((tab) =>
    ['/v2/gv/summary', '/v2/gv/booking'].map((path) =>
      tab.waitForResponse((answer) => answer.url().includes(path) && answer.ok()),
    ),
  );
  await Promise.all(
    [page, otherTab].map((tab) => tab.evaluate(() => dispatchEvent(new Event('online')))),
  );
  await Promise.all(reloads);
  // A tab can get the lock before it sees the other's new token. The server allows for that.
  expect(refreshedBy.length).toBeGreaterThan(0);
  expect(refreshedBy.length).toBe(new Set(refreshedBy).size);
  const refreshToken = await stored(page, 'refreshToken');
  expect(refreshToken).not.toBe(firstRefreshToken);

  await demo.call('POST /v2/gv/logout', undefined, { refreshToken });
  await otherTab.reload();
  await expect(otherTab.getByRole('alert')).toHaveText('Please, log in.');
  await expect(page).toHaveURL('/auth/login');
  await submitSignIn(otherTab, 'lead@example.com');
  await expect(otherTab).toHaveURL('/booking/AZ-1002/summary');
  await expect(summary(page)).toBeVisible();
});

test('a tab that is left open does not sign out the next guest', async ({
  page,
  context,
  demo,
}) => {
  await signIn(page, 'lead@example.com');
  await demo.call('POST /v2/forgotten-password', undefined, { email: 'kiwi@example.com' });
  await expect.poll(() => demo.inbox()).toHaveLength(1);

  const otherTab = await context.newPage();
  await otherTab.goto(/http\S+/.exec((await demo.inbox())[0].text)![0]);
  for (const label of [/^New password/, 'Confirm'])
    await otherTab.getByLabel(label).fill('kia ora');
  await otherTab.getByRole('button', { name: 'Save password' }).click();
  for (const tab of [page, otherTab]) await expect(tab.getByRole('main')).toContainText('KW-2001');
});

test('signing out reaches the server and every tab', async ({ page, context, demo }) => {
  await signIn(page, 'lead@example.com');
  const otherTab = await context.newPage();
  await otherTab.goto('/');
  await otherTab.getByRole('button', { name: 'My Trips' }).click();
  const token = (await stored(page, 'token'))!;
  expect(await stored(page, 'productContext')).toContain('Azure Wake');

  await signOut(page);
  await expect(otherTab).toHaveURL('/auth/login');
  await expect(otherTab.getByRole('dialog')).toHaveCount(0);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBe(0);
  await expect.poll(async () => (await demo.call('GET /v2/gv/booking', token)).status).toBe(401);
});

test('an admin views as a guest for three minutes, in one tab, from a link that works once', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400));
  await context.clock.install();
  await signIn(page, 'kiwi@example.com');
  const link = (await demo.gangway('view-as', 'az-1002')).stdout.trim();

  const view = await context.newPage();
  await view.goto(link);
  await expect(view.getByText('Your session as a guest will last for 3 minutes')).toBeVisible();
  await expect(view).toHaveURL('/booking/AZ-1002/summary');
  await expect(view.getByRole('timer')).toHaveText(/^[23]:\d\d$/);
  await expect(view.getByRole('radio', { name: 'Yes' })).toBeDisabled();
  await expect(view.getByRole('button', { name: 'Change email/password' })).toHaveCount(0);
  await expectAccessible(view);

  await view.reload();
  await expect(summary(view)).toBeVisible();
  await context.clock.fastForward('03:00');
  await expect(view.getByRole('alert')).toHaveText('Your session as a guest has ended.');
  expect(await view.evaluate(() => sessionStorage.length)).toBe(0);

  await view.goto(link);
  await expect(view.getByRole('alert')).toContainText('Sorry, something went wrong');
  await page.reload();
  await expect(page.getByRole('main')).toContainText('KW-2001');

  await page.goto('/vp');
  await expect(page).toHaveURL('/auth/login');
  expect(await stored(page, 'token')).toBeNull();
});

test('a guest whose browser blocks storage is told what to allow', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/Storage is blocked/);
  await page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Storage is blocked', 'SecurityError');
        },
      });
    }
  });
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('Please allow cookies and site data');
});
