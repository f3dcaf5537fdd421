import type { BrowserContext, Page } from '@playwright/test';
import { CARDS, fillCard, openCardForm, payButton, payByCard } from './card-form';
import type { Demo } from './demo';
import { NO_RESPONSE, PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import { amountField, comeBackTo, figure } from './ledger';
import { answerOpeningDialogs } from './opening-dialogs';
import { intents, steer } from './stripe-simulator';

const API = /\/v[12]\/(gv|payment-stripe|bookings)/;
const CONFIRM = 'paymentIntents.confirm';
const PAYMENT = '/booking/AZ-1001/payment';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });
const notice = (page: Page, text: string | RegExp) =>
  page.getByRole('main').getByRole('status').filter({ hasText: text });
const checking = (page: Page) => notice(page, 'We are checking your payment');
const cardButton = (page: Page) => button(page, 'Pay via Credit Card');

async function reachCardForm(page: Page, choice: string, card = CARDS.german) {
  await cardButton(page).click();
  await page.getByRole('radio', { name: choice }).check();
  await button(page, 'Pay').click();
  await openCardForm(page);
  await fillCard(page, card);
}

/** The card arrives, and from then on nothing does, though the browser believes that it is online. */
async function payAsLinkDies(page: Page) {
  await page.context().route(API, async (route) => {
    if (route.request().url().endsWith('-intent-save')) await route.fetch();
    await route.abort();
  });
  await payButton(page).click();
  await expect(heading(page, 'We are checking your payment')).toBeVisible();
}

async function openTab(context: BrowserContext, path: string) {
  const tab = await context.newPage();
  await tab.goto(path);
  return tab;
}

async function undoDeposit(demo: Demo) {
  const admin = await demo.tokenOf('admin@example.com');
  const { json } = await demo.call('GET /v2/office/bookings/AZ-1001/payments', admin);
  await demo.call('POST /v2/office/bookings/AZ-1001/reversals', admin, { lineId: json.data[0].id });
}

test.use({ viewport: PHONE });

test('a payment whose answer is lost is being checked on every page, and then shows', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  await signIn(page, 'new@example.com', '/booking/AZ-1003/payment');
  await answerOpeningDialogs(page);
  let pageLoads = 0;
  page.on('load', () => pageLoads++);
  const toMenu = () => page.getByRole('link', { name: /^Back/ }).click();
  const wine = page.getByRole('article', { name: 'wine tasting' });
  const book = wine.getByRole('button', { name: 'Book / pay here', disabled: false });

  await test.step('the deposit', async () => {
    await reachCardForm(page, 'Deposit');
    await payAsLinkDies(page);
    await page.goBack();
    await expect(checking(page)).toBeVisible();
    await expect(figure(page, 'Payments Made')).toContainText('Being checked');
    await expect(cardButton(page)).toBeDisabled();
    await expect(page.getByText('Deposit amount of')).toBeHidden();
    await expectAccessible(page);

    await toMenu();
    await expect(page.getByRole('link', { name: 'Payment Being checked' })).toBeVisible();
    await expect(page.getByText('Deposit amount of')).toBeHidden();
    await page.getByRole('link', { name: 'Booking Summary' }).click();
    await expect(heading(page, 'Booking Summary')).toBeVisible();
    await expect(checking(page)).toBeVisible();
    await expect(page.getByRole('link', { name: 'Pay now' })).toBeHidden();
    await toMenu();
    await page.getByRole('link', { name: /^Payment/ }).click();

    await context.unroute(API);
    await expect(figure(page, 'Payments Made')).toContainText('€450.00');
    await expect(checking(page)).toBeHidden();
  });

  await test.step('an extra for two', async () => {
    await toMenu();
    await page.getByRole('link', { name: 'Optional Extras' }).click();
    await book.click();
    await button(page, 'Noor Haddad').click();
    await button(page, 'Add guest').click();
    await page.getByLabel('First name').last().fill('Sami');
    await page.getByLabel('Last name').last().fill('Haddad');
    await button(page, 'Submit').click();
    await openCardForm(page);
    await fillCard(page);
    await payAsLinkDies(page);
    await page.goBack();
    await expect(checking(page)).toBeVisible();
    await expect(wine).toBeVisible();
    await expect(book).toBeHidden();

    await context.unroute(API);
    await expect(wine).toContainText('You have booked 2 seats');
  });

  await test.step('only the reload after "Thank you" fails', async () => {
    await toMenu();
    await page.getByRole('link', { name: /^Payment/ }).click();
    await cardButton(page).click();
    await button(page, 'Pay').click();
    await expect(heading(page, 'Confirm Payment')).toBeVisible();
    await page.route('**/v2/gv/summary*', (route) => route.abort());
    await payByCard(page);
    await button(page, 'Back').click();
    await expect(cardButton(page)).toBeDisabled();
    await expect(page.getByText('Outstanding balance of')).toBeHidden();

    await page.unroute('**/v2/gv/summary*');
    await expect(figure(page, 'Payments Made')).toContainText('€900.00');
  });

  expect(pageLoads).toBe(0);
  expect(await intents(demo)).toEqual([45000, 9000, 45000].map((sum) => `${sum} eur succeeded`));
});

test('a slow payment holds every tab until it has gone through, or is told to have failed', async ({
  page,
  context,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE, answered(400));
  await undoDeposit(demo);
  await signIn(page, 'lead@example.com', PAYMENT);
  const tab = await openTab(context, PAYMENT);
  await cardButton(tab).click();
  await expect(amountField(tab)).toHaveValue('800.00');

  await test.step('Stripe stalls, and the guest reloads and goes back', async () => {
    await steer(demo, 'stall', CONFIRM);
    await reachCardForm(page, 'Deposit');
    await payButton(page).click();
    await steer(demo, 'stalled', CONFIRM);
    await page.reload();
    await expect(heading(page, 'We are checking your payment')).toBeVisible();
    await page.goBack();
    await expect(cardButton(page)).toBeDisabled();
    await expect(button(tab, 'Pay')).toBeDisabled();
    await expect(tab.getByRole('dialog')).toContainText('We are checking your earlier payment');

    await steer(demo, 'resume');
    await expect(page.getByText('It has gone through')).toBeVisible();
    await expect(tab.getByRole('dialog')).toContainText('payment of €800.00 has just gone through');
    await expect(amountField(tab)).toHaveValue('');
    await expectAccessible(tab);
    await tab.close();
  });

  await test.step('the bank takes its time, and then refuses', async () => {
    await steer(demo, 'leaveProcessing');
    await cardButton(page).click();
    await button(page, 'Pay').click();
    await openCardForm(page);
    await fillCard(page);
    await payButton(page).click();
    await expect(heading(page, 'We are checking your payment')).toBeVisible();
    await page.goto('/booking/AZ-1001/services');
    await expect(checking(page)).toBeVisible();
    await page.goto('/booking/AZ-1001/summary');
    await expect(checking(page)).toBeVisible();

    const { id } = (await steer(demo, 'intents')).at(-1);
    await steer(demo, 'settleIntent', id, 'failed');
    const failure = page.getByRole('alert').filter({ hasText: 'did not go through: €2,400.00' });
    await expect(failure).toBeVisible();
    await expect(page.getByRole('link', { name: 'Pay now' })).toBeVisible();
    await page.reload();
    await expect(failure).toBeVisible();
    await expectAccessible(page);
    await failure.getByRole('button', { name: 'Dismiss' }).click();
    await expect(failure).toBeHidden();
  });

  expect(await intents(demo)).toEqual(['80000 eur succeeded', '240000 eur canceled']);
});

test("two guests of one booking see each other's payments, and pay nothing twice", async ({
  page: lead,
  browser,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400), answered(409));
  await undoDeposit(demo);
  const friend = await (await browser.newContext()).newPage();
  await signIn(lead, 'lead@example.com', PAYMENT);
  await signIn(friend, 'crew@example.com', PAYMENT);

  await test.step('both reach the card form for the deposit', async () => {
    await reachCardForm(lead, 'Deposit');
    await reachCardForm(friend, 'Deposit');
    await payButton(friend).click();
    await expect(heading(friend, 'Thank you')).toBeVisible();
    await payButton(lead).click();
    await expect(
      lead.getByText('The deposit has now been paid. Nothing was charged'),
    ).toBeVisible();
    for (const page of [lead, friend]) await button(page, 'Back').click();
  });

  await test.step('one pays while the other has Make Payment open', async () => {
    await cardButton(lead).click();
    await lead.getByRole('radio', { name: 'Everything: €2,400.00' }).check();
    await cardButton(friend).click();
    await amountField(friend).fill('100');
    await button(friend, 'Pay').click();
    await payByCard(friend);
    await button(friend, 'Back').click();

    await button(lead, 'Pay').click();
    await expect(lead.getByRole('radio', { name: 'Everything: €2,300.00' })).toBeChecked();
    await expect(amountField(lead)).toHaveValue('2300.00');
    await expect(lead.getByRole('alert')).toHaveText(/is now €2,300.00, not €2,400.00/);
    await lead.keyboard.press('Escape');
  });

  await test.step('one leaves at 3D Secure', async () => {
    await cardButton(friend).click();
    await button(friend, 'Pay').click();
    await openCardForm(friend);
    await fillCard(friend, CARDS.asksFor3dSecure);
    await payButton(friend).click();
    await expect(button(friend, 'Complete authentication')).toBeVisible();
    await friend.goto('/booking/AZ-1001/summary');
    await expect(notice(friend, /not finished: €2,300.00.*cancelled at \d\d:\d\d/)).toBeVisible();
    await expectAccessible(friend);

    await comeBackTo(lead);
    const paying = notice(lead, /Callum Reyes is paying €2,300.00.*until \d\d:\d\d/);
    await expect(paying).toBeVisible();
    await expect(cardButton(lead)).toBeDisabled();
    await button(friend, 'Cancel payment').click();
    await expect(paying).toBeHidden();
    await expect(cardButton(lead)).toBeEnabled();
  });

  expect(await intents(demo)).toEqual([
    '80000 eur succeeded',
    '10000 eur succeeded',
    '230000 eur canceled',
  ]);
  await friend.context().close();
});
