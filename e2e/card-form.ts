import { expect, type Page } from '@playwright/test';

export const CARDS = {
  german: '4000 0027 6000 0016',
  british: '4000 0082 6000 0000',
  american: '4242 4242 4242 4242',
  asksFor3dSecure: '4000 0027 6000 3184',
  declined: '4000 0000 0000 0002',
};

export const cardField = (page: Page, name: 'Card number' | 'Expiry date' | 'CVC') =>
  page.frameLocator(`iframe[title="${name}"]`).getByRole('textbox', { name });

/** The card form's own button, which names an amount. */
export const payButton = (page: Page) => page.getByRole('button', { name: /^Pay \D?\d/ });

/** Goes from Confirm Payment to the card form. */
export async function openCardForm(page: Page) {
  await expect(page.getByRole('heading', { name: 'Confirm Payment' })).toBeVisible();
  await page.getByRole('button', { name: 'Submit' }).click();
}

export async function fillCard(page: Page, number = CARDS.german) {
  await page.getByLabel('Name on card').fill('A Guest');
  await cardField(page, 'Card number').fill(number);
  await cardField(page, 'Expiry date').fill('12/49');
  await cardField(page, 'CVC').fill('123');
}

/** From Confirm Payment to "Thank you", with a card that needs nothing more. */
export async function payByCard(page: Page, number = CARDS.german) {
  await openCardForm(page);
  await fillCard(page, number);
  await payButton(page).click();
  await expect(page.getByRole('heading', { name: 'Thank you' })).toBeVisible();
}
