import type { Page } from '@playwright/test';
import { expect } from './fixtures';

export const ledger = (page: Page) => page.getByRole('region', { name: 'Ledger' });

/** The rows of the ledger's table, without its headings. */
export const ledgerLines = (page: Page) => ledger(page).locator('tbody').getByRole('row');

/** A labelled figure, in the office or on the guest's Payment page. */
export const figure = (page: Page, label: string) =>
  page.locator(`dt:text-is("${label}") + dd`).filter({ visible: true });

export const amountField = (page: Page) => page.getByRole('dialog').getByLabel('Amount');

/** Presses a button of the open dialog, and waits for that to close it. */
export async function confirm(page: Page, name: string) {
  await page.getByRole('dialog').getByRole('button', { name, exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
}

export async function startPayment(page: Page, amount: string) {
  await ledger(page).getByRole('button', { name: 'Record a payment' }).click();
  await amountField(page).fill(amount);
}

/** Playwright keeps every page focused, so the events of leaving and coming back are sent by hand. */
export function comeBackTo(page: Page) {
  return page.evaluate(() => ['blur', 'focus'].forEach((type) => dispatchEvent(new Event(type))));
}
