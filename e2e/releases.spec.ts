import type { Page } from '@playwright/test';
import { buildCopy, removeCopy, type Built } from './builds';
import { fillCard, openCardForm, payButton, payByCard } from './card-form';
import { runGangway, type Demo } from './demo';
import {
  answered,
  expect,
  expectAccessible,
  signIn,
  submitSignIn,
  test,
  withoutIdlePreload,
} from './fixtures';
import { MAYA, field, openAsLead, saveStatus, stored } from './passenger-form';
import { intents } from './stripe-simulator';

const PAYMENT = '/booking/AZ-1001/payment';
const CRASH = /brokenOnPurpose/;
const CRASHING = 'const crash = (): never => { throw new Error("brokenOnPurpose"); };\n';

// One worker, so that the releases are built once.
test.describe.configure({ mode: 'default' });

let v2: Built,
  throwing: Built,
  throwingOnCard: Built,
  throwingOnThanks: Built,
  incompatible: Built,
  shell: Built;

test.beforeAll(async () => {
  test.setTimeout(600_000);
  const page = 'src/payment-page.tsx';
  v2 = await buildCopy('mf-payments', 'v2', { [page]: ["t('Payment')", "'Payment v2'"] });
  throwing = await buildCopy('mf-payments', 'throws', {
    [page]: [/(export default .*\{\n)/, `${CRASHING}$1crash();\n`],
  });
  throwingOnCard = await buildCopy('mf-payments', 'throws-on-card', {
    'src/checkout/card-payment.tsx': [
      /(export function CardPayment[^]*?\): ReactNode \{\n)/,
      `${CRASHING}$1crash();\n`,
    ],
  });
  throwingOnThanks = await buildCopy('mf-payments', 'throws-late', {
    'src/checkout/outcomes.tsx': [
      /(export function Result[^]*?\): ReactNode \{\n)/,
      `${CRASHING}$1crash();\n`,
    ],
  });
  incompatible = await buildCopy('mf-payments', 'odd', {
    'webpack.config.js': [/.*'\.\/Checkout'.*/, ''],
  });
  shell = await buildCopy('shell', 'next');
});
test.afterAll(() =>
  Promise.all(
    [v2, throwing, throwingOnCard, throwingOnThanks, incompatible, shell].map(removeCopy),
  ),
);

const payments = (page: Page) => page.locator('[data-remote="payments"]').filter({ visible: true });
const expectRelease = (page: Page, id: string) =>
  expect(payments(page)).toHaveAttribute('data-release', id);
const open = (page: Page, name: string) =>
  page.getByRole('navigation').getByRole('link', { name }).click();
const liveMap = async (demo: Demo) => (await demo.call('GET /releases/live.json')).json;

async function run(demo: Demo, ...args: string[]) {
  const { stdout, stderr } = await demo.gangway(...args, '--json');
  expect(stderr).toBe('');
  return JSON.parse(stdout);
}

async function reenterPayments(page: Page) {
  await open(page, 'Booking Summary');
  await expect(page.locator('[data-remote="summary"]')).toBeVisible();
  await open(page, 'Payment');
}

async function startPayment(page: Page) {
  await page.getByRole('button', { name: 'Pay via Credit Card' }).click();
  await page.getByRole('textbox', { name: 'Amount' }).fill('100');
  await page.getByRole('button', { name: 'Pay', exact: true }).click();
}

test('payments v2 is deployed and rolled back while a guest is halfway through a passenger', async ({
  page,
  context,
  demo,
}) => {
  const before = await liveMap(demo);
  const { token } = await run(
    demo,
    'token',
    'create',
    '--remote',
    'payments',
    '--name',
    'payments CI',
  );
  const team = (...args: string[]) =>
    runGangway({ GANGWAY_URL: demo.url, GANGWAY_TOKEN: token }, ...args);
  await openAsLead(page, MAYA);
  const otherTab = await context.newPage();
  await otherTab.goto(PAYMENT);
  await expectRelease(otherTab, before.payments.id);
  let pageLoads = 0;
  for (const tab of [page, otherTab]) tab.on('load', () => pageLoads++);
  await field(page, 'City of birth').fill('Lagos');
  await field(page, 'Email').fill('maya@exam');

  expect((await team('deploy', 'payments', v2.folder)).stdout).toBe(
    `payments: ${v2.id} is live.\n`,
  );
  expect(await liveMap(demo)).toEqual({
    ...before,
    payments: expect.objectContaining({ id: v2.id }),
  });
  await reenterPayments(otherTab);
  await expect(otherTab.getByRole('heading', { name: 'Payment v2' })).toBeVisible();

  expect(await team('rollback', 'guests')).toMatchObject({
    code: 1,
    stderr: 'gangway: This token can release only payments.\n',
  });
  expect(await team('rollback', 'payments')).toMatchObject({ code: 0 });
  await reenterPayments(otherTab);
  await expectRelease(otherTab, before.payments.id);
  await expect(otherTab.getByRole('heading', { name: 'Payment', exact: true })).toBeVisible();

  await expect(field(page, 'Email')).toHaveValue('maya@exam');
  await field(page, 'Email').fill('maya@example.com');
  await field(page, 'Confirm email').fill('maya@example.com');
  await expect(saveStatus(page)).toHaveText('Saved');
  expect(await stored(demo, MAYA)).toMatchObject({
    birth_city: 'Lagos',
    email: 'maya@example.com',
  });
  expect(pageLoads).toBe(0);

  await demo.stop();
  await demo.launch();
  expect(await liveMap(demo)).toEqual(before);
  expect((await demo.gangway('releases', 'payments')).stdout).toMatch(
    new RegExp(`Z +deploy +${v2.id} +by token \\d+ \\(payments CI\\)`),
  );
});

test('a guest who is paying during a deploy stays on their release, lazy chunks and all', async ({
  page,
  demo,
}) => {
  const { payments: v1 } = await liveMap(demo);
  await withoutIdlePreload(page);
  await signIn(page, 'lead@example.com', PAYMENT);
  await expectRelease(page, v1.id);
  await run(demo, 'deploy', 'payments', v2.folder);

  const lazyChunk = page.waitForResponse(`**/releases/payments/${v1.id}/Checkout.js`);
  await startPayment(page);
  expect((await lazyChunk).status()).toBe(200);
  await payByCard(page);
  await expectRelease(page, v1.id);
  await reenterPayments(page);
  await expectRelease(page, v2.id);
});

test('after a payments deploy, a returning guest downloads no other file again', async ({
  page,
  demo,
}) => {
  await signIn(page, 'lead@example.com', PAYMENT);
  const visit = async () => {
    await page.goto('/booking/AZ-1001/summary');
    for (const name of ['Guests Details', 'Optional Extras', 'Payment']) {
      await open(page, name);
      await expect(page.getByRole('heading', { name, level: 1 })).toBeVisible();
    }
    return page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map((file) => ({ name: file.name, bytes: file.toJSON().transferSize }))
        .filter(({ name }) => /\/releases\/.+\/.+\//.test(name)),
    );
  };
  const seen = (await visit()).map(({ name }) => name);
  await run(demo, 'deploy', 'payments', v2.folder);

  const files = await visit();
  const again = files.filter(({ name }) => seen.includes(name));
  const releasesOf = (some: typeof files) => [
    ...new Set(some.map(({ name }) => name.split('/').slice(-3, -1).join(' '))),
  ];
  const live = await liveMap(demo);
  expect(releasesOf(again).sort()).toEqual(
    ['extras', 'guests', 'shell', 'summary'].map((remote) => `${remote} ${live[remote].id}`),
  );
  expect(again.filter(({ bytes }) => bytes > 0)).toEqual([]);
  expect(releasesOf(files.filter(({ bytes }) => bytes > 0))).toContain(`payments ${v2.id}`);
});

test('an incompatible release is refused, with the reason', async ({ demo }) => {
  const before = await liveMap(demo);
  const { code, stderr } = await demo.gangway('deploy', 'payments', incompatible.folder);

  expect([code, stderr]).toEqual([
    1,
    expect.stringContaining(`${incompatible.id} lacks ./Checkout`),
  ]);
  expect(await liveMap(demo)).toEqual(before);
});

test('when a release throws on render, the guest pays on the last good one', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(CRASH);
  const { payments: v1 } = await liveMap(demo);
  await run(demo, 'deploy', 'payments', v2.folder);
  await run(demo, 'rollback', 'payments');
  await run(demo, 'deploy', 'payments', throwing.folder);

  await signIn(page, 'lead@example.com', PAYMENT);
  await expectRelease(page, v1.id);
  await startPayment(page);
  await payByCard(page);

  expect(await intents(demo)).toEqual(['10000 eur succeeded']);
  expect((await demo.gangway('releases')).stdout).toMatch(
    new RegExp(`${throwing.id} +render x1 +Error: brokenOnPurpose`),
  );
});

test('when the card form throws, the same payment goes on in the last good release', async ({
  page,
  demo,
  expectErrors,
}) => {
  // The server answers 400 when asked about a payment that has had no card yet.
  expectErrors(CRASH, answered(400));
  const { payments: v1 } = await liveMap(demo);
  await run(demo, 'deploy', 'payments', throwingOnCard.folder);
  await signIn(page, 'lead@example.com', PAYMENT);
  await startPayment(page);
  await openCardForm(page);
  await openCardForm(page);
  await expectRelease(page, v1.id);

  await payByCard(page);
  expect(await intents(demo)).toEqual(['10000 eur succeeded']);
});

test('a fallback just after the charge thanks the guest, and charges nothing more', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(CRASH);
  const { payments: v1 } = await liveMap(demo);
  await run(demo, 'deploy', 'payments', throwingOnThanks.folder);
  await signIn(page, 'lead@example.com', PAYMENT);
  await startPayment(page);
  await openCardForm(page);
  await expectRelease(page, throwingOnThanks.id);
  await fillCard(page);
  await payButton(page).click();

  await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible();
  await expectRelease(page, v1.id);
  expect(await intents(demo)).toEqual(['10000 eur succeeded']);
  expect((await demo.booking('lead@example.com', 'AZ-1001')).total_payment_calculed).toBe(900);
});

test('a release whose files are altered on the way, or never come, gives way to the one before', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(/integrity/);
  const { payments: v1 } = await liveMap(demo);
  await run(demo, 'deploy', 'payments', v2.folder);
  const files = `**/releases/payments/${v2.id}/`;
  await withoutIdlePreload(page);
  await signIn(page, 'lead@example.com');

  for (const name of ['remote-entry.js', 'Payment.js', '*.css']) {
    await page.route(files + name, async (route) => {
      const headers = { ...route.request().headers(), 'accept-encoding': 'identity' };
      const response = await route.fetch({ headers });
      await route.fulfill({
        contentType: response.headers()['content-type'],
        body: `${await response.text()}/* altered */`,
      });
    });
    await page.goto(PAYMENT);
    await expectRelease(page, v1.id);
    // From another page there is no preload link, so only the loader's own check stands guard.
    await page.goto('/booking/AZ-1001/summary');
    await open(page, 'Payment');
    await expectRelease(page, v1.id);
    await page.unroute(files + name);
  }

  await page.route(`${files}Payment.js`, () => undefined);
  await page.goto(PAYMENT, { waitUntil: 'commit' });
  await expect(payments(page)).toHaveAttribute('data-release', v1.id, { timeout: 60_000 });
  const [{ failures }] = await run(demo, 'releases', 'payments');
  expect(failures.map(({ id, kind }) => [id, kind])).toEqual(
    expect.arrayContaining([
      [v2.id, 'timeout'],
      [v2.id, 'load'],
    ]),
  );
});

test('a preview shows in one tab under a banner, and never to an admin', async ({
  page,
  context,
  demo,
}) => {
  const { payments: v1 } = await liveMap(demo);
  const { previewUrl } = await run(demo, 'deploy', 'payments', v2.folder, '--preview');
  const banner = (tab: Page) => tab.getByRole('complementary', { name: 'Preview' });

  await page.goto(previewUrl);
  await submitSignIn(page, 'lead@example.com');
  await open(page, 'Payment');
  await expectRelease(page, v2.id);
  await page.reload();
  await expectRelease(page, v2.id);
  await expect(banner(page)).toContainText(`payments ${v2.id}`);
  await expectAccessible(page);

  const otherTab = await context.newPage();
  await otherTab.goto(PAYMENT);
  await expectRelease(otherTab, v1.id);
  await expect(banner(otherTab)).toHaveCount(0);

  const asked: string[] = [];
  otherTab.on('request', (request) => asked.push(request.url()));
  await otherTab.goto((await run(demo, 'view-as', 'AZ-1001')).url);
  await expect(otherTab.getByRole('timer')).toBeVisible();
  await otherTab.goto(previewUrl);
  await open(otherTab, 'Payment');
  await expectRelease(otherTab, v1.id);
  await expect(banner(otherTab)).toContainText('not shown to an admin');
  expect(asked.join()).not.toContain(v2.id);

  await page.getByRole('button', { name: 'End preview' }).click();
  await expectRelease(page, v1.id);
  await page.goto(`${previewUrl}x`);
  await expect(page.getByRole('alert')).toContainText('preview link has expired');
});

test('a shell is previewed, promoted and rolled back like a remote', async ({
  page,
  context,
  demo,
}) => {
  const { shell: first } = await liveMap(demo);
  const expectShell = (tab: Page, id: string) =>
    expect(tab.locator('script[src$="/main.js"]')).toHaveAttribute('src', new RegExp(id));
  await signIn(page, 'lead@example.com');
  await page.goto((await run(demo, 'deploy', 'shell', shell.folder, '--preview')).previewUrl, {
    waitUntil: 'commit',
  });
  await expect(page.getByRole('complementary', { name: 'Preview' })).toContainText(shell.id);
  await expectShell(page, shell.id);

  const otherTab = await context.newPage();
  for (const [command, id] of [
    [['releases'], first.id],
    [['promote', 'shell', shell.id], shell.id],
    [['rollback', 'shell'], first.id],
  ]) {
    await run(demo, ...command);
    await otherTab.goto('/');
    await expectShell(otherTab, id);
  }
});

test('a canary reaches the same few browsers until it is promoted', async ({
  page,
  context,
  demo,
}) => {
  const { shell: liveShell, payments: v1 } = await liveMap(demo);
  await run(demo, 'deploy', 'payments', v2.folder, '--canary', '10');
  const browserOn = async (id: string) => {
    for (let value = 0; ; value++) {
      const headers = { cookie: `gangway-browser=${value}` };
      const answer = await fetch(`${demo.url}/releases/for-tab.json?shell=${liveShell.id}`, {
        headers,
      });
      if ((await answer.json()).releases.payments.id === id)
        return { name: 'gangway-browser', value: `${value}`, url: demo.url };
    }
  };

  await context.addCookies([await browserOn(v2.id)]);
  await signIn(page, 'lead@example.com', PAYMENT);
  await expectRelease(page, v2.id);
  await page.reload();
  await expectRelease(page, v2.id);

  await context.addCookies([await browserOn(v1.id)]);
  await page.reload();
  await expectRelease(page, v1.id);
  await run(demo, 'promote', 'payments', v2.id);
  await reenterPayments(page);
  await expectRelease(page, v2.id);
});
