// The remotes' own tests say what these states do. Only a browser can check their contrast and fit.
import type { Page } from '@playwright/test';
import { NO_RESPONSE, PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import { startPayment } from './ledger';
import { signInToOffice } from './office';
import { GUEST_LIST, LENA, MAYA, field, guestRows, openPlace, stored } from './passenger-form';

test.use({ viewport: PHONE });

async function expectSound(page: Page, text: string) {
  await expect(page.getByText(text).filter({ visible: true }).first()).toBeVisible();
  await expectAccessible(page);
}

const press = (page: Page, name: string) => page.getByRole('button', { name }).last().click();
const closeDialog = (page: Page) => page.keyboard.press('Escape');

test("a guest's rarer dialogs and pages fit a phone", async ({ page, demo, expectErrors }) => {
  expectErrors(NO_RESPONSE, answered(409));
  await signIn(page, 'lead@example.com', GUEST_LIST);
  await press(page, 'Remove guest');
  await expectSound(page, 'Callum Reyes will lose access');
  await closeDialog(page);

  await guestRows(page).nth(MAYA).getByRole('button', { name: 'Invite Passenger' }).click();
  await expectSound(page, 'Yes, keep the details');
  await closeDialog(page);

  await openPlace(page, LENA);
  await page.route('**/bookingpassengers/*', (route) => route.abort());
  await field(page, 'City of birth').fill('Bath');
  const place = `PUT /v2/office/bookings/AZ-1001/passengers/${(await stored(demo, LENA)).id}`;
  await demo.call(place, await demo.tokenOf('admin@example.com'), { birthCity: 'Wells' });
  await page.unrouteAll();
  // Autosave tries again by itself.
  await expectSound(page, 'Which should we keep?');

  await page.evaluate(() => localStorage.clear());
  await signIn(page, 'hold@example.com', '/booking/AZ-1004/payment');
  await expectSound(page, 'cannot take payments');
  await page.goto('/booking/AZ-1004/services');
  await expectSound(page, 'No available services');
});

test("the office's list and its rarer dialogs and pages fit a phone", async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(409));
  const admin = await demo.tokenOf('admin@example.com');
  const dialog = page.getByRole('dialog');
  await signInToOffice(page);
  await expectSound(page, 'AZ-1001');
  await page.getByRole('link', { name: 'AZ-1001' }).click();

  const lead = page.getByRole('listitem', { name: 'Lena Marsh' });
  await lead.getByRole('button', { name: 'Correct' }).click();
  await dialog.getByLabel('Occupation').fill('Pilot');
  const place = `PUT /v2/office/bookings/AZ-1001/passengers/${(await stored(demo, LENA)).id}`;
  await demo.call(place, admin, { occupation: 'Diver' });
  await press(page, 'Save');
  await expectSound(page, 'Keep theirs: Diver');
  await closeDialog(page);

  await startPayment(page, '99999');
  await dialog.getByRole('button', { name: 'Record' }).click();
  await expectSound(page, 'Yes, this is what I mean');
  await closeDialog(page);

  await demo.call('POST /v2/office/bookings/AZ-1001/cancel', admin, {});
  await page.reload();
  await expectSound(page, 'Cancelled, not refunded');

  const fileCosting = (total: number) =>
    Buffer.from(
      'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost\n' +
        `AZ-1,AZ,Saronic Islands,2049-07-01,7,Zo\xe9,Lee,zoe@example.com,2,EUR,${total}`,
      'latin1',
    );
  await demo.importFile('season.csv', fileCosting(900), '--no-mail');
  await demo.call('PUT /v2/office/bookings/AZ-1', admin, { total: 800 });
  await page.goto('/office/import');
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'season.csv', mimeType: 'text/csv', buffer: fileCosting(950) });
  await expect(page.getByRole('radio', { name: /office’s/ })).toBeVisible();
  await expectSound(page, 'not Unicode');
});
