import type { Page } from '@playwright/test';
import { NO_ANSWER, PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';

test.use({ viewport: PHONE });

const SUMMARY_CALL = '**/v2/gv/summary*';
const main = (page: Page) => page.getByRole('main');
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

test('a trip that cannot be reached offers the others and the brand’s address, and opens by itself', async ({
  page,
  expectErrors,
}) => {
  expectErrors(NO_ANSWER);
  await signIn(page, 'lead@example.com', '/booking/AZ-1001/landing');
  const chooser = page.getByLabel('Your booking');
  await expect(chooser.getByRole('option')).toHaveText([
    /^Split to Dubrovnik · .* · AZ-1001$/,
    /^\w[^·]+ · .* · AZ-1002$/,
  ]);

  await page.route(SUMMARY_CALL, (route) => route.abort());
  await chooser.selectOption('AZ-1002');
  await expect(page.getByRole('alert')).toContainText('contact us at hello@azure-wake.example');
  await expect(page.getByRole('button', { name: 'Sign out' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'AZ-1001' }).click();
  await expect(main(page)).toContainText('Split to Dubrovnik');
  await expect(page.getByText(/Reconnecting · Last updated \d\d:\d\d/)).toBeVisible();

  await chooser.selectOption('AZ-1002');
  await expect(page.getByRole('button', { name: 'Try again' })).toBeVisible();
  await page.unroute(SUMMARY_CALL);
  await expect(main(page)).toContainText('Fully Paid');
  await expect(page.getByText('Reconnecting')).toHaveCount(0);
});

test('a reload of the booking that fails is tried until the page is right', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(answered(502));
  await signIn(page, 'lead@example.com', '/booking/AZ-1001/landing');
  await demo.call(
    'POST /v2/office/bookings/AZ-1001/payments',
    await demo.tokenOf('admin@example.com'),
    { amount: 2400 },
  );

  await page.route(SUMMARY_CALL, (route) => route.fulfill({ status: 502 }));
  await menuLink(page, 'Payment').click();
  await expect(page.getByText('Reconnecting')).toBeVisible();
  await expect(main(page)).not.toContainText('Fully Paid');
  await page.unroute(SUMMARY_CALL);

  await expect(main(page)).toContainText('Fully Paid');
  await expect(page.getByText('Reconnecting')).toHaveCount(0);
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
