import type { Page } from '@playwright/test';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Demo } from './demo';
import { NO_RESPONSE, answered, expect, signIn, test as onThisBuild } from './fixtures';
import { OCCUPATION, errandOf, wine, type Errand } from './journey/errands';
import { Link } from './journey/link';
import { describeMishap, planOf, readSeeds, type Mishap } from './journey/plan';
import { figure } from './ledger';
import { answerOpeningDialogs } from './opening-dialogs';
import { intents } from './stripe-simulator';

const { GANGWAY_JOURNEY_SEEDS = '9,13,21,30', GANGWAY_JOURNEY_COMMAND } = process.env;
const [GUEST, REFERENCE] = ['new@example.com', 'AZ-1003'];
const [DEPOSIT, TWO_SEATS] = ['45000 eur succeeded', '9000 eur succeeded'];

const test = GANGWAY_JOURNEY_COMMAND
  ? onThisBuild.extend({
      // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
      demo: async ({}, use) => {
        const dataDir = await mkdtemp(join(tmpdir(), 'gangway-journey-'));
        const demo = await Demo.start(dataDir, {}, GANGWAY_JOURNEY_COMMAND);
        await use(demo);
        await demo.stop('SIGKILL');
        await rm(dataDir, { recursive: true });
      },
    })
  : onThisBuild;

type Stand = 'busy' | 'waiting' | 'done';

async function takeStep(page: Page, errand: Errand): Promise<Stand> {
  if (await errand.approach(page)) return 'busy';
  if (!(await errand.looksDone(page))) return (await errand.proceed(page)) ? 'busy' : 'waiting';
  if (!(await page.getByRole('dialog').isVisible())) return 'done';
  await page.keyboard.press('Escape');
  return 'busy';
}

/** The guest looks and acts until then. A control may go between the two, so they look again. */
function carryOn(until: string, step: () => Promise<boolean>) {
  return expect(async () => expect(await step(), until).toBe(true)).toPass({
    intervals: [100],
    timeout: 60_000,
  });
}

async function react(page: Page, link: Link, errand: Errand, { reaction }: Mishap) {
  if (reaction === 'Back') {
    await page.goBack();
    await carryOn('the guest is back at the page', async () => !(await errand.approach(page)));
    link.mend();
    return page;
  }
  link.mend();
  if (reaction === 'a reload') return page.reload().then(() => page);
  const tab = await page.context().newPage();
  await tab.goto(page.url());
  return tab;
}

async function runErrand(page: Page, link: Link, mishap: Mishap) {
  const errand = errandOf(mishap);
  const finishIn = (tab: Page) =>
    carryOn(
      'the screen says that it is done',
      async () => (await takeStep(tab, errand)) === 'done',
    );

  link.prepare(mishap);
  await carryOn('the fault strikes', async () => {
    if (!link.hasStruck) await takeStep(page, errand);
    return link.hasStruck;
  });
  const tab = await react(page, link, errand, mishap);
  await carryOn(
    'the screen asks for no more',
    async () => (await takeStep(tab, errand)) !== 'busy',
  );
  await link.finishSlowRequest();
  await finishIn(tab);
  if (tab !== page) await tab.close().then(() => finishIn(page));
}

const charges = async (demo: Demo) =>
  (await intents(demo)).filter((intent) => intent.endsWith('succeeded'));

/** The errand was done once, and the screen that the guest is left with agrees with the server. */
const CHECKS: Record<Mishap['errand'], (page: Page, demo: Demo) => Promise<void>> = {
  async pay(page, demo) {
    expect(await charges(demo), 'what the card was charged').toEqual([DEPOSIT]);
    expect((await demo.booking(GUEST, REFERENCE)).total_payment_calculed).toBe(450);
    await expect(figure(page, 'Payments Made')).toContainText('€450.00');
    await expect(page.getByRole('link', { name: /Deposit received/ })).toBeVisible();
  },
  async buy(page, demo) {
    expect(await charges(demo), 'what the card was charged').toEqual([DEPOSIT, TWO_SEATS]);
    await expect(wine(page)).toContainText(/6 of 8 seats left.*You have booked 2 seats/);
  },
  async edit(_page, demo) {
    const stored = async () => (await demo.booking(GUEST, REFERENCE)).booking_passengers[0];
    await expect.poll(stored).toMatchObject({ occupation: OCCUPATION });
  },
};

for (const seed of readSeeds(GANGWAY_JOURNEY_SEEDS)) {
  const plan = planOf(seed);
  test(`seed ${seed} (${plan.map(describeMishap).join('; ')})`, async ({
    page,
    context,
    demo,
    expectErrors,
  }) => {
    test.slow();
    expectErrors(NO_RESPONSE, answered(400), answered(409), answered(502));
    const link = await Link.of(context, demo.url);
    await signIn(page, GUEST, `/booking/${REFERENCE}/summary`);
    await answerOpeningDialogs(page);
    context.setDefaultTimeout(5000);
    context.setDefaultNavigationTimeout(30_000);

    for (const mishap of plan) {
      await test.step(describeMishap(mishap), async () => {
        await runErrand(page, link, mishap);
        await CHECKS[mishap.errand](page, demo);
      });
    }
    await expect(page.getByText('We are checking your payment')).toBeHidden();
    expect(await charges(demo), 'what the card was charged').toEqual([DEPOSIT, TWO_SEATS]);
  });
}
