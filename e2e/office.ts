import type { Page } from '@playwright/test';
import { expect, submitSignIn } from './fixtures';

/** Asks for a page of the office, signs in on the way, and waits for it to open. */
export async function signInToOffice(page: Page, path = '/office/bookings') {
  await page.goto(path);
  await submitSignIn(page, 'admin@example.com');
  await expect(page.getByRole('navigation', { name: 'Office' })).toBeVisible();
}
