import type { Page } from '@playwright/test';
import { unzipSync } from 'fflate';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { payByCard } from './card-form';
import { RELEASED } from './compatibility/released';
import type { Demo } from './demo';
import { NO_RESPONSE, expect, signIn, submitSignIn, test } from './fixtures';
import {
  GUEST_LIST,
  MAYA,
  field,
  openAsLead,
  openPlace,
  saveStatus,
  stored,
} from './passenger-form';
import { intents } from './stripe-simulator';

const LEAD = 'lead@example.com';
const SAVE = '**/bookingpassengers/*';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** Deploys the builds of the last release through today's gate, and gives the id of each. */
async function deployReleased(demo: Demo, only?: string) {
  const files = unzipSync(await readFile(join(RELEASED, 'remotes.zip')));
  const folder = join(demo.dataDir, 'released');
  const ids: Record<string, string> = {};
  for (const [name, content] of Object.entries(files)) {
    await mkdir(dirname(join(folder, name)), { recursive: true });
    await writeFile(join(folder, name), content);
    if (name.endsWith('/release.json'))
      ids[dirname(name)] = JSON.parse(Buffer.from(content).toString()).id;
  }
  for (const remote of only ? [only] : Object.keys(ids)) {
    expect(await demo.gangway('deploy', remote, join(folder, remote))).toMatchObject({ code: 0 });
  }
  return ids;
}

test("remotes that the last release built work in today's shell, and their drafts outlive them", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  const { guests: todaysGuests } = (await demo.call('GET /releases/live.json')).json;
  const ids = await deployReleased(demo);
  // A remote that fails is replaced by the release before it, which here would be today's.
  const expectRelease = (remote: string, id = ids[remote]) =>
    expect(page.locator(`[data-remote="${remote}"][data-release="${id}"]`).last()).toBeAttached();

  await test.step('the summary and a dialog', async () => {
    await signIn(page, LEAD, '/booking/AZ-1001/summary');
    await expect(page.getByRole('main')).toContainText('Outstanding balance of €2,400.00');
    await expectRelease('summary');
    await page.getByRole('contentinfo').getByRole('button', { name: 'Contact us' }).click();
    await field(page, 'Message').fill('May we bring a guitar?');
    await expectRelease('dialogs');
    await button(page, 'Send Message').click();
    await expect(page.getByText('Message successfully sent')).toBeVisible();
  });

  await test.step('a payment', async () => {
    await page.goto('/booking/AZ-1001/payment');
    await button(page, 'Pay via Credit Card').click();
    await page.getByRole('textbox', { name: 'Amount' }).fill('100');
    await button(page, 'Pay').click();
    await payByCard(page);
    await expectRelease('payments');
    await page.getByRole('main').getByRole('button', { name: 'Back' }).click();
    await expect(page.getByRole('main')).toContainText('€2,300.00');
  });

  await test.step('an extra', async () => {
    await page.goto('/booking/AZ-1001/services');
    const wine = page.getByRole('article', { name: 'wine tasting' });
    await wine.getByRole('button', { name: 'Book / pay here' }).click();
    await page.getByRole('dialog').getByRole('button', { name: 'Lena Marsh' }).click();
    await button(page, 'Submit').click();
    await payByCard(page);
    await page.getByRole('main').getByRole('button', { name: 'Back' }).click();
    await expect(wine).toContainText('You have booked 1 seat');
    await expectRelease('extras');
    expect(await intents(demo)).toEqual(['10000 eur succeeded', '4500 eur succeeded']);
  });

  await test.step('a passenger is saved, and then an edit is left unsent', async () => {
    await page.goto(GUEST_LIST);
    await openPlace(page, MAYA);
    await field(page, 'City of birth').fill('Lagos');
    await expect.poll(() => stored(demo, MAYA)).toMatchObject({ birth_city: 'Lagos' });
    await page.route(SAVE, (route) => route.abort());
    await field(page, 'Passport number').fill('MA0000001');
    await expect(saveStatus(page)).toHaveText('Not saved yet');
    await expectRelease('guests');
    await page.goto('about:blank');
    await page.unroute(SAVE);
  });

  await test.step("today's remote sends that draft", async () => {
    expect((await stored(demo, MAYA)).passport_no).not.toBe('MA0000001');
    expect(await demo.gangway('promote', 'guests', todaysGuests.id)).toMatchObject({ code: 0 });
    await page.goto(GUEST_LIST);
    await expectRelease('guests', todaysGuests.id);
    await expect.poll(() => stored(demo, MAYA)).toMatchObject({ passport_no: 'MA0000001' });
  });

  await test.step('the office, with a nationality that is not a country', async () => {
    const { id, booking_passengers: places } = await demo.booking(LEAD, 'AZ-1001');
    const save = `PUT /v1/bookings/${id}/bookingpassengers/${places[MAYA].id}`;
    await demo.call(save, await demo.tokenOf(LEAD), { nationality: 'XXA' });
    await page.evaluate(() => localStorage.clear());
    await page.goto('/office/bookings/AZ-1001');
    await submitSignIn(page, 'admin@example.com');
    await expect(page.getByRole('main')).toContainText('Stateless');
    await expectRelease('office');
  });
});

test('a shell without api.put would be seen: the released form cannot save in it', async ({
  page,
  demo,
}) => {
  await deployReleased(demo, 'guests');
  await page.route('**/booking/**', async (route) => {
    if (route.request().resourceType() !== 'document') return route.fallback();
    const response = await route.fetch();
    const body = (await response.text()).replace(/(?<=main\.js) integrity="[^"]*"/, '');
    await route.fulfill({ response, body });
  });
  await page.route('**/releases/shell/*/main.js', async (route) => {
    const code = await (await route.fetch()).text();
    await route.fulfill({
      contentType: 'text/javascript',
      body: code.replace(',put:(', ',lost:('),
    });
  });
  await openAsLead(page, MAYA);
  await field(page, 'City of birth').fill('Lagos');
  await expect(saveStatus(page)).toHaveText('Not saved yet');
  expect((await stored(demo, MAYA)).birth_city).not.toBe('Lagos');
});
