import type { Page } from '@playwright/test';
import { CARDS, cardField, fillCard, openCardForm, payButton, payByCard } from './card-form';
import type { Demo } from './demo';
import { NO_RESPONSE, PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import { intents, steer } from './stripe-simulator';

const LEAD_PAYMENT = '/booking/AZ-1001/payment';
const CONFIRM = 'paymentIntents.confirm';
const DECLINED = /responded with a status of 40[02]/;

const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const amountField = (page: Page) => page.getByRole('textbox', { name: 'Amount' });
const row = (page: Page, label: string) =>
  page.locator(`dt:text-is("${label}") + dd`).filter({ visible: true });

async function startPayment(page: Page, amount?: string) {
  await button(page, 'Pay via Credit Card').click();
  if (amount) await amountField(page).fill(amount);
  await button(page, 'Pay').click();
  await expect(heading(page, 'Confirm Payment')).toBeFocused();
}

async function submitCard(page: Page, amount: string, card: string) {
  await startPayment(page, amount);
  await openCardForm(page);
  await fillCard(page, card);
  await payButton(page).click();
}

async function receipts(demo: Demo, to: string) {
  return (await demo.inbox()).filter((mail) => mail.to === to && /receipt/i.test(mail.subject));
}

test('a guest pays the deposit, and the whole portal shows it without a reload', async ({
  page,
  demo,
}) => {
  const requests: { url: string; body: string }[] = [];
  page.on('request', (sent) => requests.push({ url: sent.url(), body: sent.postData() ?? '' }));
  await signIn(page, 'kiwi@example.com', '/booking/KW-2001/payment');
  let pageLoads = 0;
  page.on('load', () => pageLoads++);
  await expect(page.getByRole('link', { name: /Payment late/ })).toBeVisible();
  await expect(row(page, 'Total Trip Cost')).toHaveText('$2,900.00 NZD');
  await expect(page.getByText('All prices are in New Zealand dollars')).toBeVisible();
  await expectAccessible(page);

  await button(page, 'Pay via Credit Card').click();
  await amountField(page).fill('0');
  await button(page, 'Pay').click();
  await expect(amountField(page)).toBeFocused();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Deposit' }).check();
  await button(page, 'Pay').click();

  await expect(row(page, 'Amount')).toHaveText(/^\$609.00 NZD.*transaction fee of \$9.00 NZD$/);
  await expectAccessible(page);
  expect(requests.filter(({ url }) => !url.startsWith(demo.url))).toEqual([]);
  await payByCard(page);
  await expectAccessible(page);
  await expect(page.getByRole('link', { name: /Deposit received/ })).toBeVisible();
  expect(await intents(demo)).toEqual(['60900 nzd succeeded']);

  const holdingCard = requests.filter(({ url, body }) => /4000\D*0027\D*6000/.test(url + body));
  expect(holdingCard.map(({ url }) => url.startsWith(demo.url))).toEqual([false]);

  await button(page, 'Back').click();
  await expect(button(page, 'Pay via Credit Card')).toBeFocused();
  await expect(row(page, 'Amount Remaining')).toHaveText('$2,300.00 NZD');
  await button(page, 'View All Payments').click();
  await expect(page.getByRole('row', { name: /^\$600\.00 NZD/ })).toBeVisible();
  await expect(page.getByRole('row', { name: /^\$9\.00 NZD/ })).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  const download = page.waitForEvent('download');
  await button(page, 'PDF receipt').click();
  expect((await download).suggestedFilename()).toBe('receipt-KW-2001.pdf');

  const balance = page.getByText('Outstanding balance of $2,300.00 NZD').filter({ visible: true });
  await page.getByRole('link', { name: 'Booking Summary' }).click();
  await expect(heading(page, 'Booking Summary')).toBeVisible();
  await expect(balance).toBeVisible();
  await page.setViewportSize(PHONE);
  await page.getByRole('link', { name: /^Back/ }).click();
  await expect(page.getByLabel('Your booking')).toBeVisible();
  await expect(balance).toBeVisible();
  expect(pageLoads).toBe(0);
});

test('a guest on a phone pays the balance with 3D Secure, after failing it once', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(DECLINED);
  await page.setViewportSize(PHONE);
  await signIn(page, 'lead@example.com', LEAD_PAYMENT);
  await startPayment(page, '2,400.00');
  await openCardForm(page);
  await payButton(page).click();
  await expect(page.getByText('Please fill the card name')).toBeVisible();
  await expect(page.getByText('Please fill all card fields')).toBeVisible();
  await page.keyboard.type('Lena Marsh');
  await page.keyboard.press('Enter');
  await expect(cardField(page, 'Card number')).toBeFocused();
  await page.keyboard.type('4000002760003185');
  await expect(page.getByText('Your card number is invalid.')).toBeVisible();
  await expectAccessible(page);

  await button(page, CARDS.asksFor3dSecure).click();
  await expect(page.getByText('Please fill all card fields')).toBeHidden();
  await cardField(page, 'CVC').press('Enter');
  await expect(page.getByRole('dialog', { name: '3D Secure' })).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Fail authentication').click();
  await expect(page.getByRole('alert').filter({ hasText: 'not authenticated' })).toBeVisible();

  await payButton(page).click();
  await expect(button(page, 'Complete authentication')).toBeVisible();
  await page.reload();
  await button(page, 'Complete authentication').click();
  await expect(heading(page, 'Thank you')).toBeFocused();
  expect(await intents(demo)).toEqual(['240000 eur succeeded']);

  await page.goBack();
  await expect(row(page, 'Amount Remaining')).toHaveText('Fully Paid');
  await expect(button(page, 'Pay via Credit Card')).toBeHidden();
  await page.goForward();
  await expect(heading(page, 'Thank you')).toBeVisible();
});

test('a declined card is followed by one from another country, which owes no fee', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(DECLINED);
  await signIn(page, 'lead@example.com', LEAD_PAYMENT);
  await submitCard(page, '100,5', CARDS.declined);
  await button(page, 'Pay €102.51').click();
  await expect(page.getByRole('alert').filter({ hasText: 'Your card was declined' })).toBeVisible();
  await expectAccessible(page);

  await cardField(page, 'Card number').fill(CARDS.british);
  await button(page, 'Pay €100.50').click();
  await expect(heading(page, 'Thank you')).toBeVisible();
  expect(await intents(demo)).toEqual(['10050 eur succeeded']);
});

test('a 2.5% fee on 107.00 is 2.68 on screen, in the charge and on the receipt', async ({
  page,
  demo,
}) => {
  const brand = {
    abbr: 'MS',
    name: 'Meltemi Sails',
    email: 'hello@meltemi-sails.example',
    time_zone: 'Europe/Athens',
    card_fee: { percent: 2.5, applies_to: 'outside-exempt' },
    routes: [{ name: 'Cyclades', country: 'Greece' }],
  };
  const bookings = [
    'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost',
    'MS-1,MS,Cyclades,2049-06-05,7,Lena,Marsh,lead@example.com,1,EUR,107',
  ];
  const imported = { code: 0, stderr: '' };
  const catalogue = JSON.stringify({ brands: [brand] });
  expect(await demo.importFile('catalogue.json', catalogue)).toMatchObject(imported);
  expect(await demo.importFile('bookings.csv', bookings.join('\n'))).toMatchObject({ code: 0 });

  await signIn(page, 'lead@example.com', '/booking/MS-1/payment');
  await submitCard(page, '107', CARDS.american);
  await expect(page.getByText('€107.00 plus a fee of €2.68 makes €109.68')).toBeVisible();
  await expectAccessible(page);
  expect((await intents(demo)).join()).not.toContain('succeeded');

  await cardField(page, 'Card number').fill(CARDS.german);
  await expect(payButton(page)).toHaveText('Pay €107.00');
  await cardField(page, 'Card number').fill(CARDS.american);
  await button(page, 'Pay €107.00').click();
  await button(page, 'Pay €109.68').click();
  await expect(heading(page, 'Thank you')).toBeVisible();
  await expect(page.getByText('fee of €2.68, your card was charged €109.68')).toBeVisible();
  expect(await intents(demo)).toEqual(['10968 eur succeeded']);
  await expect
    .poll(() => receipts(demo, 'lead@example.com'))
    .toMatchObject([{ text: expect.stringContaining('€2.68') }]);
});

test('Pay tapped four times on a stalled link makes one charge', async ({ page, demo }) => {
  let cardsSent = 0;
  page.on('request', (sent) => sent.url().endsWith('/payment-intent-save') && cardsSent++);
  await signIn(page, 'lead@example.com', LEAD_PAYMENT);
  await startPayment(page, '250');
  await openCardForm(page);
  await fillCard(page);

  await steer(demo, 'stall', CONFIRM);
  const pay = (await payButton(page).elementHandle())!;
  await pay.click();
  await steer(demo, 'stalled', CONFIRM);
  for (let tap = 2; tap <= 4; tap++) await pay.click({ force: true });
  await page.getByLabel('Name on card').press('Enter');
  await steer(demo, 'resume');

  await expect(heading(page, 'Thank you')).toBeVisible();
  expect(cardsSent).toBe(1);
  expect(await intents(demo)).toEqual(['25000 eur succeeded']);
});

test('an unknown outcome is "checking", also after a reload, and then paid', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE, answered(400));
  const checking = heading(page, 'We are checking your payment');
  await signIn(page, 'lead@example.com', LEAD_PAYMENT);

  await test.step("Stripe's answer is lost, and the bank takes its time", async () => {
    await steer(demo, 'leaveProcessing');
    await steer(demo, 'drop', CONFIRM, { when: 'after' });
    await submitCard(page, '250', CARDS.german);
    await expect(checking).toBeFocused();
    await expectAccessible(page);
    await page.reload();
    await expect(checking).toBeVisible();
    await expect(page.getByText(/try again/i)).toHaveCount(0);

    await page.goBack();
    await expect(page.getByRole('status').filter({ hasText: 'We are checking' })).toBeVisible();
    await page.goForward();
    await expect(checking).toBeVisible();
    const [{ id }] = await steer(demo, 'intents');
    await steer(demo, 'settleIntent', id, 'succeeded');
    await expect(heading(page, 'Thank you')).toBeVisible();
    await button(page, 'Back').click();
    await steer(demo, 'leaveProcessing', false);
    await steer(demo, 'resume');
  });

  await test.step("the portal's answer is lost", async () => {
    await page.route('**/payment-intent-save', (route) => route.fetch().then(() => route.abort()));
    await page.route('**/payment-check', (route) => route.abort());
    const failedCheck = page.waitForEvent('requestfailed', (sent) => sent.url().endsWith('-check'));
    await submitCard(page, '100', CARDS.german);
    await failedCheck;
    await expect(checking).toBeVisible();
    await page.unroute('**/payment-check');
    await expect(heading(page, 'Thank you')).toBeVisible();
    await button(page, 'Back').click();
  });

  await test.step('the card never reaches the portal', async () => {
    await page.route('**/payment-intent-save', (route) => route.abort());
    await submitCard(page, '50', CARDS.german);
    await expect(heading(page, 'Sorry')).toBeFocused();
    await expect(page.getByText('nothing was charged')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Back').click();
  });

  await expect(row(page, 'Amount Remaining')).toHaveText('€2,050.00');
  expect(await intents(demo)).toEqual(['25000 eur succeeded', '10000 eur succeeded']);
});

test("a guest recovers from a blocked Stripe.js, and leaves with the browser's Back", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE, /responded with a status of 4(00|09|10)/);
  await signIn(page, 'lead@example.com', LEAD_PAYMENT);
  await page.route('**/stripe.js', (route) => route.abort(), { times: 1 });
  await startPayment(page);
  await openCardForm(page);
  await expect(page.getByText('We could not load the card form')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Try again').click();
  await fillCard(page);

  const released = page.waitForResponse('**/payment-release');
  await page.goBack();
  await expect(button(page, 'Pay via Credit Card')).toBeFocused();
  await released;
  await page.goForward();
  await expect(page.getByText('This payment has been cancelled')).toBeVisible();
  await button(page, 'Back').click();
  expect(await intents(demo)).toEqual([]);

  await test.step('a card already on its way is still seen through', async () => {
    await steer(demo, 'stall', CONFIRM);
    await submitCard(page, '250', CARDS.german);
    await steer(demo, 'stalled', CONFIRM);
    await page.goBack();
    await expect(page.getByRole('status').filter({ hasText: 'We are checking' })).toBeVisible();
    await steer(demo, 'resume');
    await expect(page.getByText('Thank you for your payment')).toBeVisible();
    await expect(row(page, 'Amount Remaining')).toHaveText('€2,150.00');
  });
});
