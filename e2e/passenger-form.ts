import type { Page } from '@playwright/test';
import type { Demo } from './demo';
import { expect, signIn } from './fixtures';

export const GUEST_LIST = '/booking/AZ-1001/details';

/** Places of AZ-1001, by their position in the list. */
export const [LENA, MAYA, EMPTY_PLACE] = [0, 2, 3];

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const saveButton = (page: Page) => page.getByRole('button', { name: 'Save', exact: true });
export const saveStatus = (page: Page) => page.getByRole('status', { name: 'Autosave' });
export const backToGuests = (page: Page) => page.getByRole('link', { name: 'Back to guests' });

export function guestRows(page: Page) {
  return page.getByRole('list', { name: 'Guests' }).getByRole('listitem');
}

/** On a phone, where the form shows one step at a time. */
export function goToStep(page: Page, name: 'Details' | 'Passport' | 'Contact' | 'Optional') {
  return page.getByRole('list', { name: 'Steps' }).getByRole('button', { name }).click();
}

export function datePart(page: Page, date: string, part: 'Day' | 'Month' | 'Year') {
  return page.getByRole('group', { name: date }).getByLabel(part);
}

export async function chooseDate(page: Page, date: string, spelt: string) {
  const [day, month, year] = spelt.split(' ');
  await datePart(page, date, 'Day').selectOption({ label: day });
  await datePart(page, date, 'Month').selectOption({ label: month });
  await datePart(page, date, 'Year').selectOption({ label: year });
}

export async function openPlace(page: Page, place: number) {
  await guestRows(page).nth(place).getByRole('link').click();
  await expect(backToGuests(page)).toBeVisible();
}

export async function openAsLead(page: Page, place: number) {
  await signIn(page, 'lead@example.com', GUEST_LIST);
  // Moving to a page reloads the booking, which a test must not take for a later reload.
  const reloaded = page.waitForResponse('**/v2/gv/summary*');
  await openPlace(page, place);
  await reloaded;
}

/** What the server holds for a place. */
export async function stored(demo: Demo, place: number) {
  return (await demo.booking('lead@example.com', 'AZ-1001')).booking_passengers[place];
}
