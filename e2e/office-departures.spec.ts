import { readPdf, readXlsx } from '@gangway/server/testing';
import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { PHONE, expect, expectAccessible, submitSignIn, test } from './fixtures';
import { signInToOffice } from './office';
import { answerOpeningDialogs } from './opening-dialogs';
import { LENA, MAYA, field, openAsLead, openPlace, saveStatus } from './passenger-form';

const rowsOf = (page: Page, table: string) =>
  page.getByRole('table', { name: table, exact: true }).getByRole('row');

async function download(page: Page, button: string) {
  const started = page.waitForEvent('download');
  await page.getByRole('button', { name: button }).click();
  return readFile(await (await started).path());
}

test('the office sees what a departure lacks, and downloads lists that hold what guests typed', async ({
  page,
  browser,
  demo,
}) => {
  const guest = await browser.newPage({ baseURL: demo.url });
  await openAsLead(guest, MAYA);
  await field(guest, 'Last name').fill('Đurić');
  await field(guest, 'Passport number').fill('012345678');
  await field(guest, 'Allergies').fill('=1+1');
  await expect(saveStatus(guest)).toHaveText('Saved');
  await guest.close();
  const { id } = (await demo.booking('lead@example.com', 'AZ-1001')).boat_schedule;

  await signInToOffice(page, '/office/departures');
  await expect(rowsOf(page, 'Departures').filter({ hasText: 'Split' }).first()).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('radio', { name: 'Past' }).click();
  await expect(page.getByText('No departure matches.')).toBeVisible();
  await page.getByRole('radio', { name: 'Upcoming' }).click();
  await page.locator(`a[href="/office/departures/${id}"]`).click();

  const maya = rowsOf(page, 'Not ready').filter({ hasText: 'Maya Đurić' });
  await expect(maya).toContainText('Missing: email, date of birth');
  await expect(maya).toContainText('The booking owes €2,400');

  const manifest = readXlsx(await download(page, 'Passenger list as XLSX'));
  expect(manifest).toContainEqual(expect.arrayContaining(['Đurić', 'Maya', '012345678']));
  const [{ text }] = await readPdf(
    new Uint8Array(await download(page, 'Passenger list as PDF')).buffer,
  );
  expect(text).toMatch(/Đurić Maya.*012345678.*LD4410001.*CR7720002/);
  expect(String(await download(page, "Skipper's sheet as CSV"))).toContain(`"'=1+1"`);
  expect(String(await download(page, 'Dubrovnik city walls walk as CSV'))).toContain('AZ-1001');

  await page.setViewportSize({ ...PHONE, width: 320 });
  await expectAccessible(page);
  await maya.getByRole('link', { name: 'AZ-1001' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('AZ-1001');
  await page.getByRole('link', { name: 'Activity', exact: true }).click();
  await expect(page.getByRole('row').filter({ hasText: 'Passenger list as PDF' })).toContainText(
    'admin@example.com',
  );
});

test('a brand has passports erased after the trip, and guest and office are both told', async ({
  page,
  browser,
  demo,
}) => {
  const admin = await demo.tokenOf('admin@example.com');
  const imported = await demo.importFile(
    'last-season.csv',
    `reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost,paid
AZ-0900,AZ,Split to Dubrovnik,2020-06-13,7,Lena,Marsh,lead@example.com,2,EUR,1000,1000`,
    '--no-mail',
  );
  expect(imported.code).toBe(0);
  const trip = await demo.booking('lead@example.com', 'AZ-0900');
  const place = `/v2/office/bookings/AZ-0900/passengers/${trip.booking_passengers[LENA].id}`;
  await demo.call(`PUT ${place}`, admin, { passportNumber: 'OLD998877' });
  const manifest = async () =>
    (await demo.call(`GET /v2/office/departures/${trip.boat_schedule.id}/manifest.csv`, admin))
      .text;
  expect(await manifest()).toContain('OLD998877');

  await signInToOffice(page, '/office/settings');
  const brand = rowsOf(page, 'Brands').filter({ has: page.getByText('AZ', { exact: true }) });
  await expect(brand).toContainText('Kept');
  await brand.getByRole('button', { name: 'Change' }).click();
  await page.getByLabel('Erase after the trip').check();
  await page.getByLabel('Days after the trip').clear();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByLabel('Days after the trip')).toHaveAccessibleDescription(/whole number/);
  await expectAccessible(page);
  await page.getByLabel('Days after the trip').fill('45');
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(brand).toContainText('Erased 45 days after the trip');

  // A server erases what is due as it starts, and hourly from then on.
  await demo.stop();
  await demo.launch();
  await expect.poll(manifest).not.toContain('OLD998877');

  const told = /Passport and next-of-kin details were erased on/;
  for (const path of [`/office/departures/${trip.boat_schedule.id}`, '/office/bookings/AZ-0900']) {
    await page.goto(path);
    await expect(page.getByText(told)).toBeVisible();
  }

  const guest = await browser.newPage({ baseURL: demo.url });
  await guest.goto('/booking/AZ-0900/details');
  await submitSignIn(guest, 'lead@example.com');
  await answerOpeningDialogs(guest);
  await openPlace(guest, LENA);
  await expect(guest.getByText(told)).toBeVisible();
  await expect(field(guest, 'First name')).toHaveValue('Lena');
  await expect(field(guest, 'Passport number')).toHaveCount(0);
  await expect(field(guest, 'Next of kin name')).toHaveCount(0);
  await guest.close();
});
