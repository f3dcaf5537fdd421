import { plusDays, todayIn } from '@gangway/shared/domain';
import { PHONE, expect, expectAccessible, test } from './fixtures';
import { signInToOffice } from './office';

test('an admin searches, filters and pages through bookings, and the address keeps their place', async ({
  page,
  demo,
}) => {
  const start = plusDays(todayIn('UTC', new Date()), 300);
  const row = (reference: string, name: string) =>
    `${reference},AZ,Saronic Islands,${start},7,${name},${reference}@example.com,1,EUR,900,900`;
  const file = [
    'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost,paid',
    row('AZ-5000', 'Łucja,Đurić'),
    ...Array.from({ length: 26 }, (_, index) => row(`AZ-${6000 + index}`, 'Pat,Filler')),
  ];
  expect((await demo.importFile('more.csv', file.join('\n'), '--no-mail')).code).toBe(0);

  const references = page.getByRole('table', { name: 'Bookings' }).getByRole('rowheader');
  const search = page.getByRole('searchbox', { name: 'Search' });
  await signInToOffice(page);
  await expect(references).toHaveCount(25);
  await page.getByRole('link', { name: 'Next page' }).click();
  await expect(references).toHaveCount(8);

  // A new search starts from the first page again.
  await search.fill('filler 6025');
  await expect(references).toHaveText(['AZ-6025']);
  await search.fill('duric LUCJA');
  await expect(references).toHaveText(['AZ-5000']);
  await search.fill('callum');
  await expect(references).toHaveText(['AZ-1001']);
  await expect(page.getByRole('row', { name: 'AZ-1001' })).toContainText(
    /Lena Marsh.*Callum Reyes.*Split to Dubrovnik.*€800\.00.*€3,200\.00.*Deposit received/,
  );

  await page.getByRole('link', { name: 'AZ-1001' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toContainText('AZ-1001');
  await page.goBack();
  await expect(search).toHaveValue('callum');

  await page.getByLabel('Late payment').check();
  await expect(page.getByText('No booking matches.')).toBeVisible();
  await search.clear();
  await expect(references).toHaveText(['KW-2001']);
  await page.reload();
  await expect(page.getByLabel('Late payment')).toBeChecked();
  await expect(references).toHaveText(['KW-2001']);
  await expectAccessible(page);

  const { boat_schedule: departure } = await demo.booking('lead@example.com', 'AZ-1001');
  await page.setViewportSize(PHONE);
  await page.goto(`/office?departure=${departure.id}`);
  await expect(references).toHaveText(['AZ-1005', 'AZ-1001']);
  await page.getByLabel('Missing details').check();
  await page.getByLabel('Departure', { exact: true }).selectOption('All departures');
  await search.fill('marsh');
  await expect(references).toHaveText(['AZ-1001']);
});
