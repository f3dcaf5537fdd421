import AxeBuilder from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { cpSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Demo, PASSWORD } from './demo';

export { expect };

export const PHONE = { width: 360, height: 740 };

/** What Chromium itself logs for a request that got no answer. */
export const NO_RESPONSE = /Failed to load resource: net::/;

/** What Chromium itself logs for a request that was answered with this status. */
export const answered = (status: number) => new RegExp(`responded with a status of ${status}`);

/** Fails on any axe finding, and on a page that scrolls sideways. */
export async function expectAccessible(page: Page) {
  // A page has no heading for as long as it is loading.
  await expect(page.locator('h1').first()).toBeAttached();
  const { violations } = await new AxeBuilder({ page })
    .options({ rules: { 'target-size': { enabled: true } } })
    .analyze();
  expect(violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])).toEqual([]);
  const overflow = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
}

export async function submitSignIn(page: Page, email: string, password = PASSWORD) {
  await page.getByLabel('Email').fill(email);
  await page.getByLabel('Password').fill(password);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

/** Asks for a page, signs in on the way, and waits for the booking to open. */
export async function signIn(page: Page, email: string, path = '/') {
  await page.goto(path);
  await submitSignIn(page, email);
  await expect(page.getByRole('button', { name: 'My Trips' })).toBeVisible();
}

/** Makes a remote's files arrive only when the guest goes there. */
export function withoutIdlePreload(page: Page) {
  return page.addInitScript(() => Object.assign(window, { requestIdleCallback: () => 0 }));
}

/** Gives a test a freshly seeded portal to itself, and starts no Chromium. */
export const testWithDemo = base.extend<{ demo: Demo }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  demo: async ({}, use) => {
    const dataDir = await mkdtemp(join(tmpdir(), 'gangway-e2e-'));
    cpSync(process.env.GANGWAY_TEST_SEEDED_DATA!, dataDir, { recursive: true });
    const demo = await Demo.start(dataDir);
    await use(demo);
    await demo.stop('SIGKILL');
    await rm(dataDir, { recursive: true });
  },
});

interface Fixtures {
  /** Names the console errors that this test provokes on purpose. Any other fails it. */
  expectErrors: (...patterns: RegExp[]) => void;
}

export const test = testWithDemo.extend<Fixtures>({
  baseURL: ({ demo }, use) => use(demo.url),

  expectErrors: [
    async ({ context }, use, testInfo) => {
      const errors: string[] = [];
      const expected: RegExp[] = [];
      context.on('console', (line) => line.type() === 'error' && errors.push(line.text()));
      context.on('weberror', (error) => errors.push(String(error.error())));
      // A violation that a library catches, such as a probe for eval, never reaches the console.
      await context.addInitScript(() => {
        addEventListener('securitypolicyviolation', (event) =>
          console.error(`CSP violation: ${event.violatedDirective} ${event.blockedURI}`),
        );
      });

      await use((...patterns) => expected.push(...patterns));

      expect(errors.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
      if (testInfo.status !== 'passed') return;
      for (const page of context.pages()) {
        if (page.url() !== 'about:blank') await expectAccessible(page);
      }
    },
    { auto: true },
  ],
});
