import type { Page } from '@playwright/test';
import { PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';

test.use({ viewport: PHONE });

const menuLink = (page: Page, name: string) =>
  page.getByRole('navigation', { name: 'Booking' }).getByRole('link', { name });

test('Back closes a dialog and leaves the page behind it, and a closed dialog costs no extra Back', async ({
  page,
}) => {
  await signIn(page, 'lead@example.com', '/booking/AZ-1001/landing');
  await menuLink(page, 'Payment').click();
  const makePayment = page.getByRole('dialog', { name: 'Make Payment' });
  const open = async () => {
    await page.getByRole('button', { name: 'Pay via Credit Card' }).click();
    await expect(makePayment).toBeVisible();
  };
  const back = () => page.evaluate(() => history.back());

  await open();
  await back();
  await expect(makePayment).toBeHidden();
  await expect(page).toHaveURL('/booking/AZ-1001/payment');

  await open();
  await makePayment.getByRole('button', { name: 'Close' }).click();
  await open();
  await makePayment.getByRole('button', { name: 'Pay', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Confirm Payment' })).toBeVisible();
  await back();
  await expect(page.getByRole('heading', { name: 'Payment', exact: true })).toBeVisible();
  await back();
  await expect(page).toHaveURL('/booking/AZ-1001/landing');

  // One dialog that leads to another still takes one Back.
  await page.getByRole('button', { name: 'My Trips' }).click();
  await page.getByRole('dialog').getByRole('button', { name: 'Contact us' }).click();
  await expect(page.getByRole('button', { name: 'Send Message' })).toBeVisible();
  await back();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(page).toHaveURL('/booking/AZ-1001/landing');
});

test('a friend who is removed is told in their open tab, and keeps their own trip', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(400));
  const row = 'AZ-7,AZ,Split to Dubrovnik,2040-06-02,7,Cam,Reed,crew@example.com,1,EUR,900';
  const header =
    'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost';
  expect(await demo.importFile('own.csv', `${header}\n${row}`)).toMatchObject({ code: 0 });
  const booking = await demo.booking('crew@example.com', 'AZ-1001');
  const place = booking.booking_passengers.find(({ is_self }) => is_self);
  const form = `/booking/AZ-1001/details/${place.id}/edit`;
  await page.clock.install();
  await signIn(page, 'crew@example.com', form);
  await expect(page.getByLabel('Passport number')).toHaveValue('CR7720002');

  await demo.call('POST /v2/gv/withdraw-invitation', await demo.tokenOf('lead@example.com'), {
    bookingId: booking.id,
    passengerId: place.id,
    clearDetails: true,
  });
  await page.clock.fastForward('01:00');
  const told = page.getByRole('heading', { name: 'You are no longer on this booking' });
  await expect(told).toBeVisible();
  await expect(page.getByLabel('Passport number')).toHaveCount(0);

  await page.goto(form);
  await expect(told).toBeVisible();
  await expect(page.getByRole('region', { name: 'My Trips' }).getByRole('link')).toHaveCount(1);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'AZ-7' }).click();
  await expect(page).toHaveURL('/booking/AZ-7/landing');
  await expect(page.getByRole('heading', { name: 'Croatia' })).toBeVisible();
});
