import type { Page } from '@playwright/test';
import { buildCopy, removeCopy, type Built } from './builds';
import { payByCard } from './card-form';
import { PASSWORD, type Demo } from './demo';
import {
  NO_RESPONSE,
  PHONE,
  answered,
  expect,
  expectAccessible,
  signIn,
  submitSignIn,
  test,
} from './fixtures';

const PAYMENT = '/booking/AZ-1001/payment';
const GUESTS = {
  'lead@example.com': 'AZ-1001',
  'crew@example.com': 'AZ-1001',
  'kiwi@example.com': 'KW-2001',
};

// A fault on each line, from the second.
const FAULTS = `import { api, bus } from '@gangway/shared/platform'; import { useEffect, useState } from 'react';
const inHandler = () => { throw new Error('brokenHandler'); };
const inTimer = () => setTimeout(() => { throw new Error('brokenTimer'); });
const inPromise = () => void Promise.reject(new Error('brokenPromise'));
const inCall = () => void api.get('/v2/gv/nothing').catch(() => undefined);
const inEvent = () => bus.emit('toast:requested', { tone: 'error', text: {} } as never);
function Crash(): never { throw new Error('brokenRender'); }
function Faults() { useEffect(() => () => { if (localStorage.leaving) throw new Error('brokenLeaving'); }, []);
  const [crashes, setCrashes] = useState(false);
  const faults = { inHandler, inTimer, inPromise, inCall, inEvent, inRender: () => setCrashes(true) };
  return <>{crashes && <Crash />}{Object.entries(faults).map(([name, run]) => <button key={name} style={{ padding: 8 }} onClick={run}>{name}</button>)}</>;
}
`;

// One worker, so that the releases are built once.
test.describe.configure({ mode: 'default' });

let faulty: Built, shell: Built;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  [faulty, shell] = await Promise.all([
    buildCopy('mf-payments', 'faulty', {
      'src/payment-page.tsx': [/^([^]*?)<PageHeading/, `${FAULTS}$1<Faults /><PageHeading`],
      'src/account/make-payment.tsx': [
        'async function send() {',
        "$& if (reading.ok) throw new Error('brokenPay');",
      ],
    }),
    buildCopy('shell', 'broken', {
      'src/main.tsx': [
        /^if \(root\)/m,
        "if (!localStorage.fault) throw new Error('brokenStart');\nif (root && localStorage.fault !== 'silent')",
      ],
      'src/booking/top-menu.tsx': [
        'const trips = ',
        "if (booking) throw new Error('brokenMenu');\n$&",
      ],
    }),
  ]);
});
test.afterAll(() => Promise.all([faulty, shell].map(removeCopy)));

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const summary = (page: Page) => page.getByRole('heading', { name: 'Booking Summary' });
const shellIn = (page: Page) => page.locator('script[data-shell]');

async function reportOn(demo: Demo, remote?: string) {
  const { json } = await demo.call('GET /v2/releases', await demo.tokenOf('admin@example.com'));
  return remote ? json.data.find((report) => report.remote === remote) : json.data;
}

async function failures(demo: Demo) {
  const lines = (await reportOn(demo)).flatMap((report) =>
    report.failures.map(({ id, kind, message, place }) => `${id} ${kind} ${message} @ ${place}`),
  );
  return lines.sort();
}

async function startPayment(page: Page) {
  await button(page, 'Pay via Credit Card').click();
  await page.getByRole('textbox', { name: 'Amount' }).fill('100');
  await button(page, 'Pay').click();
}

test('each kind of fault is seen with its line, and no other release is blamed', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(/broken|wrong payload|stranger/, answered(404));
  await demo.gangway('deploy', 'payments', faulty.folder);
  await signIn(page, 'lead@example.com', PAYMENT);
  await page.evaluate(
    () =>
      void setTimeout(() => {
        throw new Error('strangerScript');
      }),
  );

  for (const name of [
    'inHandler',
    'inHandler',
    'inTimer',
    'inPromise',
    'inCall',
    'inEvent',
    'inRender',
  ]) {
    await button(page, name).click();
  }

  const at = (line: number) => `@ src/payment-page.tsx:${line}`;
  await expect
    .poll(() => failures(demo))
    .toEqual(
      [
        `call Error: GET /v2/gv/nothing ${at(5)}`,
        `error Error: brokenHandler ${at(2)}`,
        `error Error: brokenTimer ${at(3)}`,
        `error TypeError: The event toast:requested has a wrong payload.text. ${at(6)}`,
        `rejection Error: brokenPromise ${at(4)}`,
        `render Error: brokenRender ${at(7)}`,
      ].map((line) => `${faulty.id} ${line}`),
    );
  await expect(page.locator('[data-remote="payments"]')).toHaveAttribute('data-release', faulty.id);
  await page.evaluate(() => localStorage.setItem('leaving', 'yes'));
  await page.getByRole('link', { name: 'Booking Summary' }).click();
  await expect
    .poll(() => failures(demo))
    .toContain(`${faulty.id} error Error: brokenLeaving ${at(8)}`);
  await expect(summary(page)).toBeVisible();
  await expect(shellIn(page)).not.toHaveAttribute('data-last');
  expect((await demo.gangway('releases', 'payments', '--check')).stdout).toMatch(
    /not enough data +1 tab, 1 failed.*commit [0-9a-f]{12}/,
  );
});

test('a canary whose Pay button throws ends itself, and the guest then pays', async ({
  page,
  context,
  demo,
}) => {
  const { shell: liveShell, payments: live } = (await demo.call('GET /releases/live.json')).json;
  await demo.gangway('deploy', 'payments', faulty.folder, '--canary', '99');
  for (let value = 0; ; value++) {
    await context.addCookies([{ name: 'gangway-browser', value: `${value}`, url: demo.url }]);
    const map = await (
      await context.request.get(`/releases/for-tab.json?shell=${liveShell.id}`)
    ).json();
    if (map.releases.payments.id === faulty.id) break;
  }
  await page.goto('/auth/login');

  for (const [email, reference] of [
    ...Object.entries(GUESTS),
    ...Object.entries(GUESTS).slice(0, 2),
  ]) {
    const { json } = await demo.call('POST /v2/gv/login', undefined, { email, password: PASSWORD });
    await page.evaluate(
      ({ token, refreshToken }) => Object.assign(localStorage, { refreshToken, token }) && 0,
      json,
    );
    const tab = await context.newPage();
    await tab.goto(`/booking/${reference}/payment`);
    const reported = tab.waitForResponse((response) =>
      /brokenPay/.test(response.request().postData() ?? ''),
    );
    await startPayment(tab);
    await expect(tab.getByRole('dialog')).toContainText('Sorry, something went wrong');
    await reported;
    await tab.close();
  }

  expect(await demo.gangway('releases', '--check')).toMatchObject({
    code: 1,
    stderr: expect.stringContaining(`${faulty.id} of payments has ended itself`),
    stdout: expect.stringMatching(
      /5 tabs, 5 failed \(100%\); 0 checkouts opened[^]*make-payment\.tsx:\d+/,
    ),
  });
  await expect
    .poll(() => demo.inbox())
    .toMatchObject([
      { to: 'admin@example.com', subject: 'The canary of payments has ended itself' },
    ]);

  await page.goto(PAYMENT);
  await startPayment(page);
  await payByCard(page);
  await expect
    .poll(async () => (await reportOn(demo, 'payments')).health[1])
    .toMatchObject({ id: live.id, failedTabs: 0, checkoutsOpened: 1, checkoutsPaid: 1 });
  await demo.gangway('rollback', 'payments');
  expect(await demo.gangway('releases', '--check')).toMatchObject({ code: 0 });
  expect((await demo.gangway('deploy', 'payments', faulty.folder)).stderr).toContain('warning');
});

test('a shell that breaks before or after mounting, or shows nothing, gives way to the last good one', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(/broken/);
  const { shell: good } = (await demo.call('GET /releases/live.json')).json;
  await signIn(page, 'lead@example.com');
  await demo.gangway('deploy', 'shell', shell.folder);

  for (const fault of ['', 'menu', 'silent']) {
    await page.evaluate((value) => localStorage.setItem('fault', value), fault);
    await page.goto('/booking/AZ-1001/summary?from=mail', { waitUntil: 'commit' });
    if (fault === 'menu') await page.getByRole('button', { name: 'My Trips' }).click();
    await expect(shellIn(page)).toHaveAttribute('data-shell', good.id, { timeout: 40_000 });
    await expect(summary(page)).toBeVisible();
    await expect(page).toHaveURL('/booking/AZ-1001/summary?from=mail');
  }

  expect(await failures(demo)).toEqual(
    [
      /blank The shell showed nothing/,
      /error Error: brokenMenu @ src\/booking\/top-menu\.tsx/,
      /error Error: brokenStart @ src\/main\.tsx/,
    ].map(({ source }) => expect.stringMatching(`^${shell.id} ${source}`)),
  );
});

test('a shell that is slow to arrive is waited for', async ({ page, demo }) => {
  await page.clock.install();
  const held = new Promise<() => Promise<void>>(
    (resolve) => void page.route('**/main.js', (route) => resolve(() => route.continue())),
  );
  await page.goto('/auth/login', { waitUntil: 'commit' });
  await page.waitForFunction(() => 'gangwayWatcher' in window);

  await page.clock.runFor(120_000);
  await (
    await held
  )();

  await expect(button(page, 'Sign in')).toBeVisible();
  await expect(shellIn(page)).not.toHaveAttribute('data-last');
  expect(await failures(demo)).toEqual([]);
});

test('with every shell altered, a guest is told whom to write to, and an admin rolls back from a phone', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(/integrity/, NO_RESPONSE, answered(400), answered(401), answered(403));
  await page.setViewportSize(PHONE);
  const { shell: good } = (await demo.call('GET /releases/live.json')).json;
  await demo.gangway('deploy', 'shell', shell.folder);
  await context.route('**/main.js', (route) =>
    route.fulfill({ contentType: 'text/javascript', body: 'window.hasRun = true' }),
  );
  let loads = 0;
  page.on('request', (request) => request.isNavigationRequest() && loads++);

  await page.goto('/', { waitUntil: 'commit' });
  await expect(page.getByRole('heading', { name: 'We could not load this page' })).toBeVisible();
  await expect(page.getByRole('link', { name: /@/ }).first()).toHaveAttribute('href', /^mailto:/);
  expect([loads, await page.evaluate(() => 'hasRun' in window)]).toEqual([2, false]);
  await expectAccessible(page);

  await page.goto('/ops');
  await submitSignIn(page, 'lead@example.com');
  await expect(page.getByRole('alert')).toContainText('This page is for admins.');
  await submitSignIn(page, 'admin@example.com');
  const card = page.getByRole('region', { name: 'shell' });
  await expect(card).toContainText('A script of the shell did not load');
  await expectAccessible(page);

  // The first press reaches the server, but its response is lost.
  await page.route('**/rollback', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, `Roll back to ${good.id}`).click();
  await expect(card.getByRole('alert')).toContainText('safe to try again');
  await button(page, `Roll back to ${good.id}`).click();
  await expect(card.getByRole('status')).toHaveText(
    `${shell.id} had already been left. ${good.id} is live.`,
  );
  await card.getByText('History').click();
  await expect(card.getByRole('listitem').first()).toContainText('by admin@example.com');
});
