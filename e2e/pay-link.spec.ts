import type { Page } from '@playwright/test';
import { CARDS, fillCard, openCardForm, payButton, payByCard } from './card-form';
import { answered, expect, expectAccessible, NO_RESPONSE, PHONE, signIn, test } from './fixtures';
import { intents } from './stripe-simulator';

test.use({ viewport: PHONE });

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const heading = (page: Page, name: string) => page.getByRole('heading', { name, exact: true });

/** A guest makes a link for their share, and it is opened with nobody signed in. */
async function openLink(page: Page) {
  await signIn(page, 'crew@example.com', '/booking/AZ-1001/payment');
  await button(page, 'Make a pay link').click();
  await button(page, 'Make the link').click();
  const url = await page.getByRole('textbox', { name: /^Link for/ }).inputValue();
  await expectAccessible(page);
  await button(page, 'Sign out').click();
  await expect(button(page, 'Sign in')).toBeVisible();
  await page.goto(url);
}

async function start(page: Page) {
  await page.getByLabel('Your name').fill('Pat Parent');
  await page.getByLabel('Your email').fill('pat@example.com');
  await button(page, 'Continue to card').click();
  await expect(heading(page, 'Confirm Payment')).toBeVisible();
}

test('a parent pays a link on a phone, after Back and a reload, and cannot pay it again', async ({
  page,
  demo,
  expectErrors,
}) => {
  // A checkout that is resumed asks how it stands, and is told that nothing has been paid.
  expectErrors(answered(400));
  await openLink(page);
  await expect(page.getByText('€800.00')).toBeVisible();
  await expectAccessible(page);
  await start(page);
  await page.goBack();
  await start(page);
  await page.reload();

  await payByCard(page);
  await button(page, 'Back').click();

  await expect(page.getByText('This link has been paid')).toBeVisible();
  await page.reload();
  await expect(page.getByText('This link has been paid')).toBeVisible();
  await expect(button(page, 'Continue to card')).toHaveCount(0);
  expect(await intents(demo)).toEqual(['80000 eur succeeded']);
});

test('a parent whose signal drops after the tap is told to wait, and is charged once', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  await openLink(page);
  await start(page);
  await openCardForm(page);
  await fillCard(page, CARDS.german);
  await page.route('**/v2/pay-link/payment-*', async (route) => {
    if (route.request().url().endsWith('intent-save')) await route.fetch();
    await route.abort();
  });

  await payButton(page).click();
  await expect(heading(page, 'We are checking your payment')).toBeVisible();
  await page.unrouteAll({ behavior: 'wait' });

  await expect(heading(page, 'Thank you')).toBeVisible();
  expect(await intents(demo)).toEqual(['80000 eur succeeded']);
});
