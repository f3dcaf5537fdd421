import type { Page } from '@playwright/test';
import type { Demo } from './demo';
import { PHONE, expect, expectAccessible, signIn, test } from './fixtures';

const menu = (page: Page) => page.getByRole('navigation', { name: 'Booking' });
const main = (page: Page) => page.getByRole('main');

/** Gives lead@example.com one more booking, on a plain brand in the given time zone. */
async function addBooking(demo: Demo, timeZone: string, cells: Record<string, string>) {
  const route = { name: 'Harbour Loop', country: 'Somewhere', start_time: '08:00' };
  const brand = {
    abbr: 'PL',
    name: 'Plain Sailing',
    email: 'hi@plain.example',
    time_zone: timeZone,
  };
  const catalogue = JSON.stringify({ brands: [{ ...brand, routes: [route] }] });
  expect(await demo.importFile('catalogue.json', catalogue)).toMatchObject({ code: 0 });
  const row = {
    reference: 'PL-1',
    brand: 'PL',
    route: route.name,
    trip_duration: '3',
    first_name: 'Ann',
    last_name: 'Lee',
    email: 'lead@example.com',
    passengers: '1',
    currency: 'GBP',
    total_cost: '1000',
    ...cells,
  };
  const csv = [Object.keys(row), Object.values(row)].join('\n');
  expect(await demo.importFile('bookings.csv', csv)).toMatchObject({ code: 0 });
}

test('a booking opens on its summary above 851 px, and on its landing menu up to that', async ({
  page,
}) => {
  await page.setViewportSize({ width: 852, height: 800 });
  await signIn(page, 'lead@example.com');
  await expect(page).toHaveURL('/booking/AZ-1001/summary');
  await expect(menu(page).getByRole('link', { name: 'Booking Summary' })).toHaveAttribute(
    'aria-current',
    'page',
  );
  await expect(menu(page).getByRole('link', { name: 'Guests Details Incomplete' })).toBeVisible();
  await expect(menu(page).getByRole('link', { name: 'Payment Deposit received' })).toBeVisible();
  await expect(menu(page).getByRole('link', { name: 'Route Guide' })).toHaveAttribute(
    'target',
    '_blank',
  );
  await expect(page.getByRole('contentinfo')).toContainText(
    'you have accepted the terms and conditions',
  );
  await expect(main(page)).toContainText(
    /Balance due by.*Outstanding balance of €2,400.00 is due on/,
  );
  await expect(main(page)).toContainText('YachtPremier 46');
  await expect(page).toHaveTitle('Booking Summary · Azure Wake');
  await expectAccessible(page);

  await page.setViewportSize({ width: 851, height: 800 });
  await expect(menu(page)).toBeHidden();
  await page.goto('/');
  await expect(page).toHaveURL('/booking/AZ-1001/landing');
  await expect(page.getByRole('heading', { name: 'Croatia' })).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Split to Dubrovnik' })).toBeVisible();
});

test('on a phone, a guest moves between their trips', async ({ page }) => {
  await page.setViewportSize({ ...PHONE, width: 320 });
  await signIn(page, 'lead@example.com', '/booking/AZ-1001');
  await expect(main(page)).toContainText('Outstanding balance of €2,400.00');
  await page.getByLabel('Your booking').selectOption('AZ-1002');
  await expect(main(page)).toContainText('Fully Paid');
  await expect(menu(page).getByRole('link', { name: 'Guests Details Completed' })).toBeVisible();
  await expect(
    menu(page).getByRole('link', { name: 'Payment Full payment received' }),
  ).toBeVisible();

  await page.getByRole('link', { name: 'Azure Wake' }).click();
  await expect(main(page)).toContainText('Booking referenceAZ-1002');
  await expect(main(page)).not.toContainText('due');
  await expect(main(page)).toBeFocused();

  await page.getByRole('button', { name: 'My Trips' }).click();
  const trips = page.getByRole('dialog', { name: 'My Trips' });
  await expect(trips.getByRole('listitem')).toHaveText([
    /Azure Wake SailingSplit to Dubrovnik\d+ \w{3} \d{4} · AZ-1001/,
    /AZ-1002/,
  ]);
  await expect(trips.getByRole('button', { name: 'Sign out' })).toBeVisible();
  await expectAccessible(page);
  await trips.getByRole('link', { name: 'AZ-1001' }).click();
  await expect(page.getByLabel('Your booking')).toHaveValue('AZ-1001');
});

test('a guest with a late deposit, no guide and no extras is told each', async ({ page }) => {
  await signIn(page, 'kiwi@example.com');
  await expect(main(page)).toContainText('Deposit amount of $600.00 NZD is due by');
  await expect(main(page)).not.toContainText('Finish location');
  await expect(menu(page).getByRole('link', { name: 'Payment Payment late' })).toBeVisible();

  const extras = menu(page).getByRole('button', { name: 'Optional Extras' });
  await expect(extras).toBeDisabled();
  await extras.focus();
  await expect(page.getByRole('tooltip')).toHaveText(
    'These are not available for now. Please check back later.',
  );
  await page.keyboard.press('Escape');
  await expect(page.getByRole('tooltip')).toBeHidden();

  const guide = menu(page).getByRole('button', { name: 'Tour Guide' });
  await guide.press('Enter');
  await expect(page.getByRole('dialog', { name: 'Nothing to view just yet :)' })).toContainText(
    'Please get in touch if you have any questions.',
  );
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(guide).toBeFocused();
});

test('a trip from Auckland reads the same in London, with its name as text', async ({
  page,
  demo,
}) => {
  const cells = { start_date: '2040-01-10', first_name: '<b>Ann</b>', hide_extras: 'yes' };
  await addBooking(demo, 'Pacific/Auckland', cells);
  await signIn(page, 'lead@example.com', '/booking/PL-1/services');

  await expect(page).toHaveURL('/booking/PL-1/summary');
  await expect(main(page)).toContainText('Tuesday 10 January 2040 at 08:00');
  await expect(main(page)).toContainText('<b>Ann</b> Lee');
  await expect(menu(page).getByRole('listitem')).toHaveText([
    /Booking Summary/,
    /Guests Details/,
    /Payment/,
  ]);
  await expect.poll(() => demo.inbox()).toHaveLength(1);
  expect((await demo.inbox())[0].text).toContain('Tuesday 10 January 2040, 08:00');
});

test.describe('seen from Sydney', () => {
  test.use({ timezoneId: 'Australia/Sydney' });

  test('a balance due on 1 June is not late until that day ends in London', async ({
    page,
    demo,
  }) => {
    const cells = {
      start_date: '2039-08-01',
      due_date: '2039-06-01',
      deposit_min: '200',
      paid: '200',
    };
    await addBooking(demo, 'Europe/London', cells);
    await page.clock.setFixedTime('2039-06-01T23:59:00+01:00');
    await signIn(page, 'lead@example.com', '/booking/PL-1/summary');
    await expect(main(page)).toContainText('£800.00 is due on Wednesday 1 June 2039');
    await expect(menu(page)).toContainText('Deposit received');

    await page.clock.setFixedTime('2039-06-02T00:00:00+01:00');
    await page.reload();
    await expect(menu(page)).toContainText('Payment late');
  });
});
