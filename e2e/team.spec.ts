import { test as plainTest } from '@playwright/test';
import { execFile } from 'node:child_process';
import { appendFile, cp, mkdir, mkdtemp, readFile, rm, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, buildCopy } from './builds';
import { expect, test } from './fixtures';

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

plainTest("a release's id and bytes follow only what it imports, in any folder", async () => {
  plainTest.setTimeout(300_000);
  const checkout = await mkdtemp(join(ROOT, '.cache', 'checkout-'));
  const manifestIn = async (root) =>
    JSON.parse(await readFile(join(root, 'mf-payments/dist/release.json'), 'utf8'));
  for (const folder of ['shared', 'mf-payments']) {
    await cp(join(ROOT, folder), join(checkout, folder), { recursive: true });
  }
  await mkdir(join(checkout, 'node_modules/@gangway'), { recursive: true });
  await symlink(join(checkout, 'shared'), join(checkout, 'node_modules/@gangway/shared'));
  await rm(join(checkout, 'mf-payments/dist'), { recursive: true });
  await appendFile(
    join(checkout, 'shared/contract/office-bookings/calls.ts'),
    "export const newCall = { method: 'GET', path: '/v2/office/new', allow: ['admin'] };",
  );

  try {
    await promisify(execFile)(process.execPath, [WEBPACK], {
      cwd: join(checkout, 'mf-payments'),
      env: {},
    });
    const [{ id, files, calls }, live] = [await manifestIn(checkout), await manifestIn(ROOT)];

    expect({ id, files }).toEqual({ id: live.id, files: live.files });
    expect(calls).toContain('POST /v2/gv/payment-intent-save');
    expect(calls.join()).not.toContain('/office/');
  } finally {
    await rm(checkout, { recursive: true });
  }
});

plainTest(
  'a style that would reach other remotes fails the build, with its file and line',
  async () => {
    plainTest.setTimeout(300_000);
    const { stdout } = await buildCopy('mf-summary', '', {
      'src/itinerary.module.css': [
        /^/,
        '\nbutton { display: none }\na:not(.mine) { top: 0 }\n:global(.x) { top: 0 }\nhtml:has(.mine) { b { top: 0 } }\n.mine p { top: 0 }\n',
      ],
      'src/summary-page.tsx': [/^/, "\nimport '@fontsource-variable/manrope/wght.css';\n"],
    }).catch((error) => error);

    expect(stdout.match(/itinerary\.module\.css:\d+/g)).toEqual(
      [2, 3, 4, 5].map((line) => `itinerary.module.css:${line}`),
    );
    expect(stdout).toMatch(/wght\.css:1: a plain stylesheet.*summary-page\.tsx:2/);
  },
);
