import type { Page } from '@playwright/test';
import { buildCopy, removeCopy } from './builds';
import { NO_RESPONSE, PHONE, expect, expectAccessible, signIn, test } from './fixtures';
import {
  GUEST_LIST,
  MAYA,
  field,
  guestRows,
  openPlace,
  saveStatus,
  stored,
} from './passenger-form';

test.use({ serviceWorkers: 'allow', viewport: PHONE });

const main = (page: Page) => page.getByRole('main');

async function visitOnce(page: Page) {
  await signIn(page, 'lead@example.com');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

const allKept = (page: Page) =>
  page.evaluate(async () => {
    const bodies = [JSON.stringify(localStorage)];
    for (const name of await caches.keys()) {
      for (const response of await (await caches.open(name)).matchAll())
        bodies.push(await response.text());
    }
    return bodies.join();
  });

test('after one visit the trip, the guests, the balance and the tickets open with the server gone', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  await visitOnce(page);
  const manifest = await page.locator('link[rel=manifest]').getAttribute('href');
  expect((await demo.call(`GET ${manifest}`)).json).toMatchObject({
    name: 'Azure Wake',
    icons: [{ src: expect.stringContaining('/brand-images/') }],
  });
  await demo.stop();
  // Only the service worker's own copies are left.
  await (await context.newCDPSession(page)).send('Network.clearBrowserCache');

  for (const [path, words] of [
    ['/', /days to go[^]*Ticket \d{6}/],
    ['/booking/AZ-1001/payment', '€2,400.00'],
    ['/booking/AZ-1001/services', /Ticket numbers \d{6}, \d{6}/],
    [GUEST_LIST, 'Lena Marsh'],
  ] as const) {
    await page.goto(path);
    await expect(main(page)).toContainText(words);
    await expect(page.getByText(/Last updated \d/)).toBeVisible();
    await expectAccessible(page);
  }
  expect(await allKept(page)).not.toMatch(/LD4410001|Peter Marsh/);

  await openPlace(page, 0);
  await expect(main(page)).toContainText('These details need a signal');
  await demo.launch();
  await expect(field(page, 'Passport number')).toHaveValue('LD4410001');

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect.poll(() => allKept(page)).not.toMatch(/AZ-1001|site-config/);
});

test('an edit that is unsent outlasts a reload with no signal', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  await visitOnce(page);
  await page.goto(GUEST_LIST);
  await openPlace(page, MAYA);
  await page.getByRole('button', { name: /^(1|Done:) Details/ }).click();
  await context.setOffline(true);
  await field(page, 'City of birth').fill('Lagos');
  await expect(saveStatus(page)).toHaveText('Not saved yet');

  await page.goto(GUEST_LIST);
  await expect(guestRows(page).nth(MAYA)).toContainText('Not saved yet');
  await context.setOffline(false);

  await expect
    .poll(() => stored(demo, MAYA))
    .toMatchObject({ birth_city: 'Lagos', first_name: 'Maya' });
});

test('a deploy and a rollback reach a tab that has a service worker, and what it keeps', async ({
  page,
  demo,
  expectErrors,
}) => {
  test.setTimeout(300_000);
  expectErrors(NO_RESPONSE);
  const next = await buildCopy('mf-summary', 'next');
  const { summary: first } = (await demo.call('GET /releases/live.json')).json;
  const expectRelease = async (id: string) => {
    await page.reload();
    await expect(page.locator('[data-remote="summary"]')).toHaveAttribute('data-release', id);
  };
  await visitOnce(page);

  await demo.gangway('deploy', 'summary', next.folder);
  await expectRelease(next.id);
  await expect.poll(() => allKept(page)).toContain(`"id":"${next.id}"`);
  await demo.gangway('rollback', 'summary');
  await expectRelease(first.id);
  await expect.poll(async () => (await allKept(page)).includes(next.id)).toBe(false);

  await demo.stop();
  await expectRelease(first.id);
  await removeCopy(next);
});
