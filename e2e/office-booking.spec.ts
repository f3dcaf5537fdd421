import type { Page } from '@playwright/test';
import { answered, expect, expectAccessible, test } from './fixtures';
import { signInToOffice } from './office';

const card = (page: Page, name: string) => page.getByRole('region', { name, exact: true });

async function openDialog(page: Page, button: string) {
  await page.getByRole('button', { name: button }).click();
  return page.getByRole('dialog');
}

async function confirm(page: Page, button: string) {
  await page.getByRole('dialog').getByRole('button', { name: button }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('an admin creates a booking, changes it, and finds each step in the log', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400));
  const { date_string: startDate } = await demo.booking('lead@example.com', 'AZ-1001');
  await signInToOffice(page, '/office/bookings/new');
  await page.getByLabel('First name').fill('Łucja');
  await page.getByLabel('Last name').fill('<b>Đurić</b>');
  await page.getByLabel('Email', { exact: true }).fill('lucja@example.com');
  await page.getByLabel('Route').selectOption('Split to Dubrovnik (AZ)');
  await page.getByLabel('Departure').selectOption({ index: 1 });
  await expect(page.getByLabel('Start date')).toHaveValue(startDate);
  await page.getByLabel('Passengers').fill('2');
  await page.getByLabel('Currency').selectOption('EUR');
  await page.getByLabel('Total').fill('1.800,50');
  await page.getByLabel('Reference').fill('az-1001');
  await page.getByRole('button', { name: 'Create booking' }).click();
  await expect(page.getByLabel('Reference')).toBeFocused();
  await expect(page.getByLabel('Reference')).toHaveAccessibleDescription(
    /already a booking AZ-1001/,
  );
  await expectAccessible(page);

  await page.getByLabel('Reference').fill('az-3001');
  await page.getByRole('button', { name: 'Create booking' }).click();
  await expect(page.getByRole('heading', { name: 'AZ-3001' })).toBeInViewport();
  await expect(card(page, 'Passengers')).toContainText('Łucja <b>Đurić</b>');
  await expect
    .poll(() => demo.inbox())
    .toContainEqual(
      expect.objectContaining({
        to: expect.stringContaining('lucja@example.com'),
        text: expect.stringContaining('/auth/set-password'),
      }),
    );

  await (await openDialog(page, 'Change price or due dates')).getByLabel('Total').fill('2700');
  await confirm(page, 'Save');
  await expect(card(page, 'Price')).toContainText('€2,700.00');

  await (await openDialog(page, 'Change passenger count')).getByLabel('Passengers').fill('3');
  await confirm(page, 'Save');
  await expect(card(page, 'Passengers').getByRole('listitem')).toHaveCount(3);

  await (await openDialog(page, 'Change departure')).getByLabel('Boat').fill('Mira');
  await confirm(page, 'Save');
  await expect(card(page, 'Trip')).toContainText('Mira');

  await openDialog(page, 'Switch scheduled mail off');
  await confirm(page, 'Switch off');
  await openDialog(page, "Resend the lead's link");
  await confirm(page, 'Send');
  await expect(card(page, 'Activity')).toContainText("Sent the lead's link again");
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Activity' }).click();
  await expect(page.getByRole('row').filter({ hasText: 'AZ-3001' })).toHaveText([
    /link again.*lucja@example.com/,
    /Switched scheduled mail off/,
    /Changed the departure.*Mira/,
    /Passengers 2 → 3/,
    /Total €1,800.50 → €2,700.00.*admin@example.com/,
    /Created the booking/,
  ]);
});

test("an admin puts a booking on hold and sees it in the guest's view, with or without pop-ups", async ({
  page,
  context,
}) => {
  const viewAsGuest = page.getByRole('button', { name: 'View as guest' });
  const tabFrom = async (control) =>
    (await Promise.all([context.waitForEvent('page'), control.click()]))[0];
  await signInToOffice(page, '/office/bookings/AZ-1001');
  await openDialog(page, 'Put on hold');
  await confirm(page, 'Put on hold');
  const onHold = await tabFrom(viewAsGuest);
  await expect(onHold.getByText('To be confirmed').first()).toBeVisible();
  await onHold.close();

  await openDialog(page, 'Take off hold');
  await confirm(page, 'Take off hold');
  await page.evaluate(() => void (window.open = () => null));
  await viewAsGuest.click();
  const offHold = await tabFrom(page.getByRole('link', { name: 'Open the guest’s view' }));
  await expect(offHold.getByRole('link', { name: 'Pay now' })).toBeVisible();
  await offHold.close();

  await page.reload();
  await expect(card(page, 'Activity').getByRole('rowheader')).toHaveText([
    'Viewed as guest',
    'Took the booking off hold',
    'Viewed as guest',
    'Put the booking on hold',
  ]);
});

test("a guest's view ends in the office, and ends when the clerk signs out", async ({
  page,
  context,
  expectErrors,
}) => {
  expectErrors(answered(401));
  async function openView() {
    const opening = context.waitForEvent('page');
    await page.getByRole('button', { name: 'View as guest' }).click();
    const view = await opening;
    await expect(view.getByRole('main')).toContainText('AZ-1001');
    return view;
  }
  await context.clock.install();
  await signInToOffice(page, '/office/bookings/AZ-1001');

  const runsOut = await openView();
  await context.clock.fastForward('03:00');
  await expect(runsOut.getByText('Your session as a guest has ended.')).toBeVisible();
  await expect(card(runsOut, 'Ledger')).toBeVisible();
  await expect(runsOut).toHaveURL('/office/bookings/AZ-1001');
  await runsOut.close();

  const leftOpen = await openView();
  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(leftOpen).toHaveURL('/auth/login');
  await expect(leftOpen.getByRole('alert')).toHaveText('Your session as a guest has ended.');
});
