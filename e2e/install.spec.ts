import { freePort, readPdf } from '@gangway/server/testing';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { appendFile, mkdtemp, readFile, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { ROOT } from './builds';
import { payByCard } from './card-form';
import { Demo } from './demo';
import { test as base, expect, signIn } from './fixtures';
import { signInToOffice } from './office';
import { INSTALL, OUTSIDE_ENV, npm } from './outside-npm';

// One worker, so that the tarball is installed once.
base.describe.configure({ mode: 'default' });

const test = base.extend<object, { installed: { folder: string; files: string[] } }>({
  installed: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await mkdtemp(join(tmpdir(), 'gangway-installed-'));
      // It packs what is built: building again would rewrite files that other tests are reading.
      const packing = ['pack', '--json', '--ignore-scripts', '--foreground-scripts=false'];
      const [{ filename, files }] = JSON.parse(
        await npm(ROOT, ...packing, '--pack-destination', folder),
      );
      await npm(folder, ...INSTALL, '--prefix', folder, join(folder, filename));
      await use({ folder, files: files.map(({ path }) => path) });
      await rm(folder, { recursive: true });
    },
    // It may have to download packages, which is no part of the test's own time.
    { timeout: 600_000, scope: 'worker' },
  ],

  demo: async ({ installed: { folder } }, use) => {
    const demo = await Demo.start(
      await mkdtemp(join(folder, 'data-')),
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
    const unwanted = /\.(tsx?|tgz)$|(^|\/)(src|e2e|scripts|node_modules|\.\w+)\//;
    expect(
      installed.files.filter((path) => unwanted.test(path) && !path.startsWith('kit/dist/')),
    ).toEqual([]);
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

test('a new team goes from an empty folder to a page in the menu', async ({
  page,
  context,
  demo,
  installed,
  expectErrors,
}) => {
  test.setTimeout(900_000);
  context.setDefaultTimeout(30_000);
  const project = await mkdtemp(join(tmpdir(), 'gangway-team-'));
  const source = join(project, 'src/page.tsx');
  const edit = async (before: string, after: string) =>
    writeFile(source, (await readFile(source, 'utf8')).replace(before, after));
  const gangway = (folder: string, ...args: string[]) =>
    npm(folder, 'exec', '--no', '--', 'gangway', ...args);
  const entry = (tab = page) =>
    tab.getByRole('navigation').getByRole('link', { name: 'Packing list' });
  const heading = (name: string, tab = page) => tab.getByRole('heading', { name, level: 1 });

  await test.step('it is made, installed and tested', async () => {
    await gangway(installed.folder, 'remote', 'create', 'packing-list', project);
    await expect(gangway(installed.folder, 'remote', 'create', 'other', project)).rejects.toThrow(
      'is not empty',
    );
    await npm(project, ...INSTALL);
    await writeFile(
      join(project, 'src/My boat.png'),
      PNG.sync.write(new PNG({ width: 8, height: 8 })),
    );
    await edit('import styles', "import boat from './My boat.png';\nimport styles");
    await edit('<div>', '<img src={boat} alt="Boat" /><input aria-label="Item" /><div>');
    await expect(npm(project, 'run', 'lint')).rejects.toThrow('Give "Boat" to t()');
    await edit('"Boat"', "{t('Boat')}");
    await edit('"Item"', "{t('Item')}");
    await appendFile(
      join(project, 'locales/de.po'),
      '\nmsgid "Boat"\nmsgstr "Boot"\n\nmsgid "Item"\nmsgstr "Artikel"\n',
    );
    await npm(project, 'test');
  });

  await test.step('a save keeps what was typed, and a compile error shows in the browser', async () => {
    // The error's overlay colours its text with inline styles.
    expectErrors(/Module build failed|Errors while compiling|inline style|style-src/);
    const PORT = String(await freePort());
    const server = spawn('npm', ['run', 'dev'], { cwd: project, env: { ...OUTSIDE_ENV, PORT } });
    let output = '';
    server.stdout.on('data', (text) => (output += text));
    const tab = await context.newPage();
    try {
      for (const sign of ['successfully', 'Gangway is running']) {
        await expect.poll(() => output, { timeout: 120_000 }).toContain(sign);
      }
      const listening = tab
        .waitForEvent('websocket')
        .then((socket) => socket.waitForEvent('framereceived'));
      await signIn(tab, 'lead@example.com', `http://127.0.0.1:${PORT}/`);
      await entry(tab).click();
      await tab.getByLabel('Item').fill('Sun cream');
      await listening;

      await edit("t('Packing list')", "t('What to pack')");
      await expect(heading('What to pack', tab)).toBeVisible();
      await expect(tab.getByLabel('Item')).toHaveValue('Sun cream');

      await edit('</Card>', '</Cart>');
      await expect(
        tab.frameLocator('#webpack-dev-server-client-overlay').locator('body'),
      ).toContainText('page.tsx');
      await edit('</Cart>', '</Card>');
      await expect(tab.locator('#webpack-dev-server-client-overlay')).toHaveCount(0);
      await expect(tab.getByLabel('Item')).toHaveValue('Sun cream');
    } finally {
      await tab.close();
      server.kill();
      await once(server, 'close');
    }
  });

  const dist = join(project, 'dist');
  await test.step('its preview has the page and the menu entry, and no other tab does', async () => {
    await npm(project, 'run', 'build');
    const { stdout } = await demo.gangway('deploy', 'packing-list', dist, '--preview', '--json');
    await signIn(page, 'lead@example.com');
    const tab = await context.newPage();
    await tab.goto(JSON.parse(stdout).previewUrl);
    await entry(tab).click();
    await tab.reload();
    await expect(heading('What to pack', tab)).toBeVisible();
    await tab.close();
    await page.reload();
    await expect(heading('Booking Summary')).toBeVisible();
    await expect(entry()).toHaveCount(0);
  });

  await test.step('a deploy reaches a tab that is open, and so does a withdrawal', async () => {
    expect(await demo.gangway('deploy', 'packing-list', dist)).toMatchObject({ code: 0 });
    await page.getByRole('link', { name: 'Guests Details' }).click();
    await entry().click();
    await expect(page).toHaveTitle(/^Packing list · /);
    await expect(page.getByRole('img', { name: 'Boat' })).toHaveJSProperty('naturalWidth', 8);

    expect(await demo.gangway('withdraw', 'packing-list')).toMatchObject({ code: 0 });
    await page.getByRole('link', { name: 'Guests Details' }).click();
    await expect(entry()).toHaveCount(0);
    await page.goBack();
    await expect(heading('Booking Summary')).toBeVisible();
  });

  await test.step('taking the same kit again changes nothing', async () => {
    const before = await readFile(join(project, 'package.json'), 'utf8');
    await gangway(installed.folder, 'remote', 'update', project);
    expect(await readFile(join(project, 'package.json'), 'utf8')).toBe(before);
  });
  await rm(project, { recursive: true });
});
