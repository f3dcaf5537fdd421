import { freePort, startMailRelay } from '@gangway/server/testing';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { GANGWAY, runGangway } from './demo';
import { PHONE, expect, expectAccessible, test } from './fixtures';

const LOGO =
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9z"/></svg>';

test.use({ viewport: PHONE });

test('from an empty server and one admin, an operator runs a season in the browser', async ({
  page,
}, testInfo) => {
  test.slow();
  const [port, relay] = await Promise.all([freePort(), startMailRelay()]);
  const env = {
    PORT: String(port),
    PUBLIC_URL: `http://127.0.0.1:${port}`,
    SMTP_URL: relay.url,
    GANGWAY_SECRET: 'a secret that is only used by the tests',
    GANGWAY_DATA_KEY: 'a data key that is only used by the tests',
    GANGWAY_DATA_DIR: testInfo.outputPath('data'),
  };
  const server = spawn(process.execPath, [GANGWAY, 'serve'], { env });
  let log = '';
  server.stdout.on('data', (text) => (log += text));

  const dialog = page.getByRole('dialog');
  const follow = (name: string) => page.getByRole('link', { name, exact: true }).click();
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  async function fill(typed: Record<string, string>) {
    for (const [label, text] of Object.entries(typed))
      await page.getByLabel(label, { exact: true }).fill(text);
  }
  async function confirm(name: string) {
    await expectAccessible(page);
    await dialog.getByRole('button', { name, exact: true }).click();
    await expect(dialog).toBeHidden();
  }

  try {
    await expect.poll(() => log, { timeout: 90_000 }).toContain('Server listening');
    await page.goto((await runGangway(env, 'admin', 'create', 'ops@example.com')).stdout);
    await fill({ 'New password': 'harbour master', 'Confirm new password': 'harbour master' });
    await page.keyboard.press('Enter');

    await test.step('sets up a brand and a route', async () => {
      await follow('Add a brand');
      await press('Add a brand');
      await fill({ Name: 'Blue Water', 'Short code': 'bw', Email: 'hello@example.com' });
      await page
        .getByLabel('Logo')
        .setInputFiles({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(LOGO) });
      await expect(page.getByRole('button', { name: 'Remove the logo' })).toBeVisible();
      await confirm('Save');
      await press('Add a route');
      await fill({ Name: 'Split to Hvar', Country: 'Croatia', 'Start place': 'Split' });
      await confirm('Save');
    });

    await test.step('takes a booking, and records its money', async () => {
      await follow('Today');
      await follow('New booking');
      await page.getByLabel('Route').selectOption('Split to Hvar (BW)');
      await page.getByLabel('Currency').selectOption('EUR');
      await fill({
        'First name': 'Ann',
        'Last name': 'Lee',
        Email: 'ann@example.com',
        'Start date': '2049-06-19',
        Passengers: '2',
        Total: '2000',
      });
      await press('Create booking');
      await press('Record a payment');
      await fill({ 'Amount (EUR)': '500' });
      await confirm('Record');
      await expect(page.getByRole('table', { name: 'Ledger lines' })).toContainText('€500.00');
    });

    await test.step('moves its sailing, and tells its guest', async () => {
      await follow('Departures');
      await page.getByRole('link', { name: /Split to Hvar/ }).click();
      await press('Change the sailing');
      await fill({ 'Start date': '2049-06-20', 'Start place': 'Trogir' });
      await confirm('Save');
      await expect(page.getByRole('region', { name: 'Sailing' })).toContainText('Trogir');
      await press('Send a notice');
      await expect(dialog.getByRole('list', { name: 'Recipients' })).toContainText(
        'ann@example.com',
      );
      await fill({ Subject: 'A day later', Notice: 'We sail from Trogir on Sunday.' });
      await confirm('Send notice');
      // Her welcome and her receipt come first.
      await expect
        .poll(async () => (await relay.nextTo('ann@example.com')).text)
        .toContain('from Trogir on Sunday');
    });

    await test.step('invites a clerk, and removes them', async () => {
      await follow('Settings');
      await follow('Staff');
      await press('Invite a colleague');
      await fill({ Email: 'clerk@example.com' });
      await confirm('Send invitation');
      await press('Disable clerk@example.com');
      await confirm('Disable');
      await expect(
        page.getByRole('listitem').filter({ hasText: 'clerk@example.com' }),
      ).toContainText('Disabled');
    });
  } finally {
    server.kill('SIGTERM');
    await once(server, 'close');
    await relay.close();
  }
});
