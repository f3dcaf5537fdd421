import { freePort } from '@gangway/server/testing';
import { test as plainTest } from '@playwright/test';
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, buildCopy, removeCopy } from './builds';
import { expect, signIn, test } from './fixtures';

const WEBPACK = join(ROOT, 'node_modules/webpack/bin/webpack.js');

plainTest(
  "Turborepo builds one remote alone, and no remote's source is another's input",
  async () => {
    const turbo = join(ROOT, 'node_modules/turbo/bin/turbo');
    const plan = ['run', 'build', '--filter=mf-payments', '--dry=json'];
    const env = { ...process.env, TURBO_TELEMETRY_DISABLED: '1' };
    const { tasks } = JSON.parse(
      (await promisify(execFile)(process.execPath, [turbo, ...plan], { cwd: ROOT, env })).stdout,
    );

    // `shared` has nothing to build: it is listed so that a change to it enters the hash.
    expect(tasks.map(({ taskId, command }) => [taskId, command]).sort()).toEqual([
      ['@gangway/shared#build', '<NONEXISTENT>'],
      ['mf-payments#build', 'webpack'],
    ]);
    expect(
      tasks.flatMap(({ inputs }) => Object.keys(inputs)).filter((path) => path.includes('..')),
    ).toEqual([]);
  },
);

test('building the same source again gives the very release that is live', async ({
  demo,
}, testInfo) => {
  const folder = testInfo.outputPath('build');
  const options = { cwd: join(ROOT, 'mf-summary'), env: { GANGWAY_OUT_DIR: folder } };
  await promisify(execFile)(process.execPath, [WEBPACK], options);

  expect(await demo.gangway('deploy', 'summary', folder)).toMatchObject({
    stderr: '',
    stdout: expect.stringContaining('Nothing to do'),
  });
});

test('a team sees its remote from source in the real shell, and a save reloads it', async ({
  page,
  demo,
}) => {
  test.setTimeout(300_000);
  const built = await buildCopy('mf-summary', '');
  const workspace = join(built.folder, '..');

  const PORT = String(await freePort());
  const server = spawn(process.execPath, [WEBPACK, 'serve'], {
    cwd: workspace,
    env: { PORT, GANGWAY_DEV_PORTAL: demo.url },
  });
  let output = '';
  server.stdout.on('data', (text) => (output += text));
  try {
    await expect.poll(() => output, { timeout: 120_000 }).toContain('compiled successfully');
    const listening = page
      .waitForEvent('websocket')
      .then((socket) => socket.waitForEvent('framereceived'));
    await signIn(page, 'lead@example.com', `http://127.0.0.1:${PORT}/`);
    await expect(page.locator('[data-remote="summary"]')).toHaveAttribute('data-release', 'dev');
    await listening;

    const file = join(workspace, 'src/summary-page.tsx');
    await writeFile(
      file,
      (await readFile(file, 'utf8')).replace('"Booking Summary"', '"Just saved"'),
    );
    await expect(page.getByRole('heading', { name: 'Just saved' })).toBeVisible({
      timeout: 60_000,
    });
    await page.getByRole('link', { name: 'Guests Details' }).click();
    await expect(page.locator('[data-remote="guests"]')).toBeVisible();
  } finally {
    await page.close();
    server.kill();
    await once(server, 'close');
    await removeCopy(built);
  }
});
