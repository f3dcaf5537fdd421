import { test as plainTest, type Page, type Route } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { ROOT, buildCopy } from './builds';
import { NO_RESPONSE, expect, signIn, test } from './fixtures';

const MAP = '**/releases/for-tab.json*';

const heading = (page: Page, name: string) => page.getByRole('heading', { name, level: 1 });
const link = (page: Page, name: string) => page.getByRole('navigation').getByRole('link', { name });

function bannerLook(page: Page) {
  return page.locator('.frame-banner').evaluate((banner) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(banner);
    return { backgroundColor, backgroundImage, box: banner.getBoundingClientRect().toJSON() };
  });
}

async function filesToShow(remote: string, module: string): Promise<string[]> {
  const manifest = await readFile(join(ROOT, `mf-${remote}/dist/release.json`), 'utf8');
  const { id, exposes } = JSON.parse(manifest);
  return exposes[module].map((file) => `/releases/${remote}/${id}/${file}`);
}

test('the frame paints in the brand last used with no script at all, until sign-out', async ({
  page,
  context,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  await page.goto('/auth/login');
  await expect(heading(page, 'Welcome aboard')).toBeVisible();
  const plain = await bannerLook(page);
  await signIn(page, 'kiwi@example.com');
  const branded = await bannerLook(page);
  expect(branded.backgroundImage).toContain('/brand-images/');
  expect(branded.backgroundColor).not.toBe(plain.backgroundColor);

  const scriptless = await context.newPage();
  const asked: string[] = [];
  scriptless.on('request', (request) => asked.push(request.url()));
  await scriptless.route('**/*.js', (route) => route.abort());
  await scriptless.goto('/');
  expect(await bannerLook(scriptless)).toEqual(branded);
  // Had the default brand been painted first, its picture would have been asked for.
  expect(asked.join()).not.toContain('open-sea');
  await expect.poll(() => asked.join()).toContain('manrope-latin-wght');

  await page.reload();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(heading(page, 'Welcome aboard')).toBeVisible();
  // The sign-in page asks for the brand of the last visit.
  await expect.poll(() => bannerLook(page)).toEqual(branded);
  await scriptless.reload();
  expect(await bannerLook(scriptless)).toEqual(plain);
  await scriptless.close();
});

test('after idle time, moving to another remote needs no script or stylesheet', async ({
  page,
}) => {
  const pages = {
    'Guests Details': await filesToShow('guests', './GuestList'),
    Payment: await filesToShow('payments', './Payment'),
    'Optional Extras': await filesToShow('extras', './Extras'),
  };
  const arrived: string[] = [];
  page.on('requestfinished', (request) => arrived.push(new URL(request.url()).pathname));
  await signIn(page, 'lead@example.com');
  await expect.poll(() => arrived).toEqual(expect.arrayContaining(Object.values(pages).flat()));

  await page.route(/\.(js|css)$/, () => undefined);
  for (const name of Object.keys(pages)) {
    await link(page, name).click();
    await expect(heading(page, name)).toBeVisible();
  }
});

test('pressing a link asks for its release, and the page stays a moment for the answer', async ({
  page,
}) => {
  await page.clock.install();
  await signIn(page, 'lead@example.com');
  // A new page has not yet formed an opinion of how slow the link is.
  await page.reload();
  await expect(heading(page, 'Booking Summary')).toBeVisible();
  const questions: Route[] = [];
  await page.route(MAP, (route) => void questions.push(route));
  await link(page, 'Payment').hover();
  await page.clock.pauseAt(Date.now() + 60_000);

  await page.mouse.down();
  await expect.poll(() => questions.length).toBe(1);
  await page.mouse.up();
  await expect(page).toHaveURL(/payment$/);
  await page.clock.runFor(250);
  await expect(heading(page, 'Booking Summary')).toBeVisible();

  await page.clock.runFor(100);
  await expect(page.getByRole('status', { name: 'Loading' })).toBeVisible();
  await questions[0].continue();
  await page.clock.resume();
  await expect(heading(page, 'Payment')).toBeVisible();
  expect(questions).toHaveLength(1);
});

for (const [workspace, file, kb] of [
  ['shell', 'src/main.tsx', 109],
  ['mf-summary', 'src/summary-page.tsx', 19.5],
] as const) {
  plainTest(`a build of ${workspace} alone fails once it outgrows its budget`, async () => {
    plainTest.setTimeout(300_000);
    const ballast = `console.info('${randomBytes(30_000).toString('base64')}');\n`;
    await expect(buildCopy(workspace, '', { [file]: [/^/, ballast] })).rejects.toMatchObject({
      code: 1,
      stdout: expect.stringContaining(`over its budget of ${kb} kB`),
    });
  });
}
