import type { Page } from '@playwright/test';
import {
  NO_RESPONSE,
  expect,
  expectAccessible,
  signIn,
  test,
  withoutIdlePreload,
} from './fixtures';

const GUESTS_FILES = '**/releases/guests/**';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 1 });
const open = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name }).click();

test('each page comes from its live release, with one React and no waterfall', async ({
  page,
  demo,
}) => {
  const live = (await demo.call('GET /releases/live.json')).json;
  await signIn(page, 'lead@example.com');
  await expect(page.locator('[data-remote="summary"]')).toHaveAttribute(
    'data-release',
    live.summary.id,
  );
  const reloaded = page.waitForResponse('**/v2/gv/summary*');
  await open(page, 'Guests Details');
  await reloaded;
  await expect(page.locator('[data-remote="guests"]')).toHaveAttribute(
    'data-release',
    live.guests.id,
  );

  // With the main bundle held back, only the HTML and the early script can have asked for these.
  const asked: string[] = [];
  page.on('request', (request) => asked.push(new URL(request.url()).pathname));
  let release!: () => void;
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/main.js', (route) => held.then(() => route.continue()));
  await page.goto('/booking/AZ-1001/summary', { waitUntil: 'commit' });
  const summaryFiles = `/releases/summary/${live.summary.id}/`;
  const needed = ['remote-entry.js', 'Summary.js', 'Summary.css'].map(
    (name) => summaryFiles + name,
  );
  await expect.poll(() => asked).toEqual(expect.arrayContaining([...needed, '/v2/gv/summary']));
  release();
  await expect(heading(page, 'Booking Summary')).toBeVisible();
  expect(asked.filter((path) => path === '/v2/gv/summary')).toHaveLength(1);

  await expect.poll(() => asked).toContain(`/releases/guests/${live.guests.id}/GuestList.js`);
  const scripts = [...new Set(asked.filter((path) => path.endsWith('.js')))];
  const sources = await Promise.all(
    scripts.map(async (path) => (await demo.call(`GET ${path}`)).text),
  );
  const holding = (mark: string) => scripts.filter((_, index) => sources[index].includes(mark));
  const shellBundle = `/releases/shell/${live.shell.id}/main.js`;
  expect(holding('.useSyncExternalStore=function')).toEqual([shellBundle]);
  expect(holding('The platform is not connected')).toEqual([shellBundle]);
});

for (const [part, files] of [
  ['entry', GUESTS_FILES],
  ['stylesheet', '**/releases/guests/*/*.css'],
]) {
  test(`a remote whose ${part} is down affects only its own page, and Try again loads it`, async ({
    page,
    expectErrors,
  }) => {
    expectErrors(NO_RESPONSE);
    await page.route(files, (route) => route.abort());
    await signIn(page, 'lead@example.com');
    await expect(heading(page, 'Booking Summary')).toBeVisible();
    await page.evaluate(() => Object.assign(window, { neverReloaded: true }));

    await open(page, 'Guests Details');
    await expect(page.getByRole('alert')).toContainText('Please check if your network is working');
    await expect(page.locator('[data-remote]')).toHaveCount(0);
    await expectAccessible(page);

    await page.unroute(files);
    await page.getByRole('button', { name: 'Try again' }).click();
    await expect(heading(page, 'Guests Details')).toBeVisible();
    expect(await page.evaluate(() => 'neverReloaded' in window)).toBe(true);
  });
}

test('a remote that throws while rendering leaves the menu and the other remotes working', async ({
  page,
  expectErrors,
}) => {
  expectErrors(/brokenRelease/);
  // Of what is on these pages, only the summary formats an amount.
  await page.addInitScript(() => {
    Object.defineProperty(Intl.NumberFormat.prototype, 'format', {
      get() {
        throw new Error('brokenRelease');
      },
    });
  });
  await signIn(page, 'lead@example.com');
  await expect(page.getByRole('alert')).toContainText('Sorry, something went wrong');
  await open(page, 'Guests Details');
  await expect(heading(page, 'Guests Details')).toBeVisible();
});

test('in whichever order the remotes are visited, each looks the same', async ({ page }) => {
  test.setTimeout(300_000);
  const pages = {
    summary: 'Booking Summary',
    guests: 'Guests Details',
    payments: 'Payment',
    extras: 'Optional Extras',
  };
  const urls = { summary: 'summary', guests: 'details', payments: 'payment', extras: 'services' };
  const ordersOf = (names: string[]): string[][] =>
    names.length === 0
      ? [[]]
      : names.flatMap((first) =>
          ordersOf(names.filter((name) => name !== first)).map((rest) => [first, ...rest]),
        );
  const looks = new Map<string, string>();
  await withoutIdlePreload(page);
  await signIn(page, 'lead@example.com');

  for (const order of ordersOf(Object.keys(pages))) {
    await page.goto(`/booking/AZ-1001/${urls[order[0]]}`);
    for (const remote of order) {
      await open(page, pages[remote]);
      const look = await page.locator(`[data-remote="${remote}"]`).evaluate((slot) =>
        [...slot.querySelectorAll('*')]
          .map((element) => getComputedStyle(element))
          .map(({ display, color, backgroundColor, font, padding, gap, border }) =>
            [display, color, backgroundColor, font, padding, gap, border].join(),
          )
          .join('\n'),
      );
      if (!looks.has(remote)) looks.set(remote, look);
      expect(look, `${remote} in the order ${order}`).toBe(looks.get(remote));
    }
  }
});
