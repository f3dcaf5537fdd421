import { readPdf } from '@gangway/server/testing';
import type { Locator, Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { fillCard, openCardForm, payButton, payByCard } from './card-form';
import { NO_RESPONSE, PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import type { Demo } from './demo';
import { intents } from './stripe-simulator';

const card = (page: Page, name: string) => page.getByRole('article', { name });
const button = (within: Page | Locator, name: string) => within.getByRole('button', { name });
const row = (page: Page, name: string) => page.getByRole('group', { name, exact: true });

async function nameGuest(page: Page, title: string, firstName: string, lastName: string) {
  await row(page, title).getByLabel('First name').fill(firstName);
  await row(page, title).getByLabel('Last name').fill(lastName);
}

/** Callum, on a phone of his own. */
async function friendOn(demo: Demo) {
  const token = await demo.tokenOf('crew@example.com');
  const post = async (path: string, body: object) => {
    const { status, json } = await demo.call(`POST ${path}`, token, body);
    expect(status).toBe(200);
    return json.data;
  };
  const summary = async () =>
    (await demo.call('GET /v2/gv/summary?reference=AZ-1001', token)).json.data;
  const { guestBooking, services } = await summary();
  const bookingId = guestBooking.booking.id;
  return {
    holdWine: (...names: string[]) =>
      post('/v2/gv/add-extra-service', {
        bookingId,
        serviceDateId: services[0].service_date_id,
        totalAmount: 45 * names.length,
        people: names.map((name) => ({
          firstName: name.split(' ')[0],
          lastName: name.split(' ')[1],
        })),
      }),
    pay: ({ transaction }) =>
      post('/v2/gv/payment-intent-save', { transaction, bookingId, paymentMethodId: 'pm_card_de' }),
    release: ({ transaction }) => post('/v2/gv/payment-release', { transaction, bookingId }),
    async rename(index: number, name: string) {
      const seat = (await summary()).services[0].guest_purchases[index];
      await post('/v1/update-booking-services-names', { guests: [{ ...seat, name }] });
    },
  };
}

// Far from the trip, whose dates and hours must not move.
test.use({ viewport: PHONE, timezoneId: 'America/Los_Angeles' });

test('a guest buys an extra on a phone, renames a guest and receives the ticket', async ({
  page,
  demo,
}) => {
  await signIn(page, 'lead@example.com', '/booking/AZ-1001/services');
  await expect(page.getByText('Payment is only accepted via debit and credit card')).toBeVisible();
  await expect(page.getByText('will close 10 days before departure dates.')).toBeVisible();
  await expect(card(page, 'Blue Cave')).toContainText('Sold out');
  await expect(card(page, 'Blue Cave').getByRole('button')).toHaveCount(0);
  await expect(card(page, 'Mljet')).toContainText('All day');
  await expect(card(page, 'city walls')).toContainText('You have booked 2 seats');
  const wine = card(page, 'wine tasting');
  await expect(wine).toContainText(/€45.00 EUR.*3 of 8 seats left.*18:30/);
  await expectAccessible(page);

  await button(wine, 'Book / pay here').click();
  const order = page.getByRole('dialog', { name: 'Book / Pay' });
  await button(order, 'Lena Marsh').click();
  await button(order, 'Add guest').click();
  await expect(row(page, 'Guest 2').getByLabel('First name')).toBeFocused();
  await button(order, 'Add guest').click();
  await expect(button(order, 'Add guest')).toBeDisabled();
  await nameGuest(page, 'Guest 2', 'Callum', ' ');
  await nameGuest(page, 'Guest 3', 'Łucja', 'Đurić');
  await button(order, 'Submit').click();
  await expect(order.getByRole('alert')).toHaveText('Please fill all guest names');
  await expect(row(page, 'Guest 2').getByLabel('Last name')).toBeFocused();
  await expectAccessible(page);
  await nameGuest(page, 'Guest 2', 'Callum', 'Reyes');
  await expect(order).toContainText('Total cost €135.00');
  await button(order, 'Submit').click();

  // Holding the last three seats does not stop her from going back to choose two.
  await expect(page.getByRole('heading', { name: 'Confirm Payment' })).toBeVisible();
  await page.getByRole('main').getByRole('button', { name: 'Back' }).click();
  await button(wine, 'Book / pay here').click();
  await button(order, 'delete Guest 2').click();
  await expect(row(page, 'Guest 2').getByLabel('First name')).toHaveValue('Łucja');
  await expect(order).toContainText('Total cost €90.00');
  await button(order, 'Submit').click();
  await payByCard(page);
  await page.getByRole('main').getByRole('button', { name: 'Back' }).click();
  await expect(wine).toContainText(/1 of 8 seats left.*Buy more.*You have booked 2 seats/);
  expect(await intents(demo)).toEqual(['9000 eur succeeded']);

  await button(wine, 'Add info to booking').click();
  await nameGuest(page, 'Guest 1', '', "O'Brien-Smith");
  await button(page, 'Update Guest Info').click();
  await expect(page.getByRole('alert')).toHaveText('Please fill all guest names');
  await nameGuest(page, 'Guest 1', '<b>Ann</b>', "O'Brien-Smith");
  await expectAccessible(page);
  await button(page, 'Update Guest Info').click();
  await expect(page.getByText('Passengers services details successfully updated')).toBeVisible();
  await expect(wine).toContainText("<b>Ann</b> O'Brien-Smith, Łucja Đurić");

  await button(wine, 'Email me ticket').click();
  await expect(page.getByText('Ticket successfully sent')).toBeVisible();
  const subjects = async () => (await demo.inbox()).map(({ subject }) => subject);
  await expect.poll(subjects).toContain('Your ticket for Sunset wine tasting on Hvar');
  const [, date] = /Departure(.+), 18:30/.exec((await wine.textContent())!)!;
  await page.goto('/demo/inbox');
  const download = page.waitForEvent('download');
  const mail = page.getByRole('article').filter({ hasText: 'Your ticket for Sunset' });
  await mail.getByRole('link', { name: /^ticket-AZ-1001-Sunset.*\.pdf$/ }).click();
  const file = await readFile(await (await download).path());
  const [ticket] = await readPdf(Uint8Array.from(file).buffer);
  expect(ticket?.text).toMatch(/<b>Ann<\/b> O'Brien-Smith .*Łucja Đurić/);
  expect(ticket?.text).toContain(`${date} Local time 18:30`);
});

test('seats whose answer was lost are bought once, and two guests rename them side by side', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE, answered(409));
  await signIn(page, 'lead@example.com', '/booking/AZ-1001/services');
  const wine = card(page, 'wine tasting');
  const order = page.getByRole('dialog', { name: 'Book / Pay' });
  await button(wine, 'Book / pay here').click();
  await button(order, 'Lena Marsh').click();
  await button(order, 'Add guest').click();
  await row(page, 'Guest 2').getByLabel('First name').fill('Wulandari');
  await row(page, 'Guest 2').getByLabel('One name only').check();
  await expect(row(page, 'Guest 2').getByRole('textbox')).toHaveValue('Wulandari');
  await button(order, 'Submit').click();
  await openCardForm(page);
  await fillCard(page);

  // The card arrives, and then the link is dead.
  await page.route('**/v2/gv/**', async (route) => {
    if (route.request().url().endsWith('payment-intent-save')) await route.fetch();
    await route.abort();
  });
  await payButton(page).click();
  await expect.poll(() => intents(demo)).toEqual(['9000 eur succeeded']);
  await page.goBack();
  await expect(wine).toContainText('Being checked');
  await expect(button(wine, 'Book / pay here')).toBeDisabled();
  await expect(button(card(page, 'city walls'), 'Buy more')).toBeDisabled();

  await page.unroute('**/v2/gv/**');
  await expect(wine).toContainText('You have booked 2 seats Lena Marsh, Wulandari');
  await expect(wine).not.toContainText('Being checked');
  await button(wine, 'Buy more').click();
  await expect(order.getByLabel('First name')).toHaveValue('');
  await button(order, 'Close').click();

  const friend = await friendOn(demo);
  const names = page.getByRole('dialog', { name: 'Add info to booking' });
  const openNames = async () => {
    const refreshed = page.waitForResponse('**/v2/gv/summary*');
    await button(wine, 'Add info to booking').click();
    await refreshed;
  };
  await openNames();
  await row(page, 'Guest 2').getByRole('textbox').fill('Sukarni');
  await friend.rename(0, 'Helena');
  await button(names, 'Update Guest Info').click();
  await expect(wine).toContainText('Helena Marsh, Sukarni');

  await openNames();
  await row(page, 'Guest 1').getByLabel('First name').fill('Lene');
  await friend.rename(0, 'Leni');
  await button(names, 'Update Guest Info').click();
  await expect(row(page, 'Guest 1')).toContainText('has just changed this name to Leni Marsh');
  await expectAccessible(page);
  await button(names, 'Keep mine').click();
  await button(names, 'Update Guest Info').click();
  await expect(wine).toContainText('Lene Marsh, Sukarni');

  const download = page.waitForEvent('download');
  await button(wine, 'Download ticket').click();
  const file = await readFile(await (await download).path());
  const [ticket] = await readPdf(Uint8Array.from(file).buffer);
  expect(ticket?.text).toMatch(/Lene Marsh \d+ Sukarni \d+/);
  expect(await intents(demo)).toEqual(['9000 eur succeeded']);
});

test('held seats come free by themselves, and a second seat in one name is asked about', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(409));
  const friend = await friendOn(demo);
  const held = await friend.holdWine('Callum Reyes', 'Ines Reyes', 'Ana Reyes');
  await page.clock.install();
  await signIn(page, 'lead@example.com', '/booking/AZ-1001/services');
  const wine = card(page, 'wine tasting');
  await expect(wine).toContainText('3 seats are held while another guest pays, and may come free');
  await expect(wine).not.toContainText('Sold out');
  await friend.release(held);
  await page.clock.fastForward(15_000);

  const order = page.getByRole('dialog', { name: 'Book / Pay' });
  const confirmation = order.getByLabel('Yes, book another seat');
  await button(wine, 'Book / pay here').click();
  await button(order, 'Maya Okafor').click();
  await button(order, 'Add guest').click();
  await nameGuest(page, 'Guest 2', 'maya', 'okafor');
  await button(order, 'Submit').click();
  await expect(order).toContainText('Maya Okafor is on this order more than once.');
  await expect(confirmation).toBeFocused();
  await expectAccessible(page);
  await button(order, 'delete Guest 2').click();
  await expect(confirmation).toBeHidden();

  await friend.pay(await friend.holdWine('Maya Okafor'));
  await button(order, 'Submit').click();
  await expect(order.getByRole('alert')).toHaveText(
    'Maya Okafor already has a seat on this extra.',
  );
  await confirmation.check();
  await expect(order.getByRole('alert')).toBeHidden();
  await button(order, 'Submit').click();
  await payByCard(page);
  expect(await intents(demo)).toEqual(['4500 eur succeeded', '4500 eur succeeded']);
});
