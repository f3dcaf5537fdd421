import { readPdf } from '@gangway/server/testing';
import { execFile } from 'node:child_process';
import { mkdtemp, readFile, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from './builds';
import { payByCard } from './card-form';
import { Demo } from './demo';
import { test as base, expect, signIn } from './fixtures';
import { signInToOffice } from './office';

/** An npm that knows nothing of the checkout, which the npm that runs the tests passes on. */
async function npm(cwd: string, ...args: string[]) {
  const ofCheckout = /^npm_(package_|config_(local_)?prefix$)/;
  const env = Object.fromEntries(Object.entries(process.env).filter(([k]) => !ofCheckout.test(k)));
  return (await promisify(execFile)('npm', args, { cwd, env })).stdout;
}

const test = base.extend<{ installed: { folder: string; files: string[] } }>({
  installed: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'gangway-installed-'));
      // It packs what is built: building again would rewrite files that other tests are reading.
      const packing = ['pack', '--json', '--ignore-scripts', '--foreground-scripts=false'];
      const [{ filename, files }] = JSON.parse(
        await npm(ROOT, ...packing, '--pack-destination', folder),
      );
      const flags = ['--prefix', folder, '--prefer-offline', '--no-audit', '--no-fund'];
      await npm(folder, 'install', ...flags, join(folder, filename));
      await use({ folder, files: files.map(({ path }) => path) });
      await rm(folder, { recursive: true });
    },
    // It may have to download packages, which is no part of the test's own time.
    { timeout: 600_000 },
  ],

  demo: async ({ installed: { folder } }, use) => {
    const demo = await Demo.start(
      join(folder, 'data'),
      {},
      join(folder, 'node_modules/.bin/gangway'),
    );
    await use(demo);
    await demo.stop('SIGKILL');
  },
});

test('the tarball, installed in an empty folder, runs the whole product', async ({
  page,
  demo,
  installed,
}) => {
  const rendered = (remote: string) => page.locator(`[data-remote="${remote}"]:visible`).first();
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await test.step('it holds every build, and no source, test or cache', async () => {
    const unwanted = /\.(tsx?|map|tgz)$|(^|\/)(src|e2e|scripts|node_modules|\.\w+)\//;
    expect(installed.files.filter((path) => unwanted.test(path))).toEqual([]);
    const remotes = (await readdir(ROOT)).flatMap((name) => /^mf-(.+)/.exec(name)?.[1] ?? []);
    const { json: live } = await demo.call('GET /releases/live.json');
    expect(Object.keys(live).sort()).toEqual([...remotes, 'shell'].sort());
  });

  await test.step('a guest signs in and opens each remote', async () => {
    await signIn(page, 'lead@example.com', '/booking/AZ-1001/landing');
    for (const [link, remote] of [
      ['Booking Summary', 'summary'],
      ['Guests Details', 'guests'],
      ['Optional Extras', 'extras'],
      ['Payment', 'payments'],
    ]) {
      await page.getByRole('navigation').getByRole('link', { name: link }).click();
      await expect(rendered(remote)).toBeVisible();
    }
    await button('Contact us').click();
    await expect(page.locator('[data-remote="dialogs"]').getByRole('dialog')).toBeVisible();
    await page.keyboard.press('Escape');
  });

  await test.step('they pay by card, and get the receipt by mail and as a PDF', async () => {
    await button('Pay via Credit Card').click();
    await page.getByRole('textbox', { name: 'Amount' }).fill('123.45');
    await button('Pay').click();
    await payByCard(page);
    await expect
      .poll(() => demo.inbox())
      .toContainEqual(
        expect.objectContaining({
          to: 'lead@example.com',
          text: expect.stringContaining('€123.45'),
        }),
      );

    await button('Back').click();
    const download = page.waitForEvent('download');
    await button('PDF receipt').click();
    const file = await readFile(await (await download).path());
    const [receipt] = await readPdf(Uint8Array.from(file).buffer);
    expect(receipt?.text).toContain('123.45');
  });

  await test.step('an admin opens the office', async () => {
    await page.evaluate(() => localStorage.clear());
    await signInToOffice(page);
    await expect(rendered('office')).toBeVisible();
  });
});
