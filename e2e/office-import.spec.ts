import type { Page } from '@playwright/test';
import { NO_RESPONSE, PHONE, expect, expectAccessible, test } from './fixtures';
import { signInToOffice } from './office';

const UPLOADS = '**/v2/office/imports/bookings?*';
const HEADER =
  'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost,Agent';

const row = (number: number, date: string, cost: string) =>
  `AZ-${number},AZ,Saronic Islands,${date},7,Ann,Lee,ann${number}@example.com,2,EUR,${cost},Bo`;
const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name });
const rowsOf = (page: Page, name: string) =>
  page.getByRole('table', { name }).locator('tbody').getByRole('row');

function choose(page: Page, ...rows: string[]) {
  const buffer = Buffer.from([HEADER, ...rows].join('\n'));
  return page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'season.csv', mimeType: 'text/csv', buffer });
}

test('an admin corrects a file, says how to read its dates, and imports it without mail', async ({
  page,
  demo,
  expectErrors,
}) => {
  expectErrors(NO_RESPONSE);
  await page.setViewportSize(PHONE);
  await signInToOffice(page, '/office/import');
  const token = await demo.tokenOf('admin@example.com');
  const exists = async () =>
    (await demo.call('GET /v2/office/bookings/AZ-1/ledger', token)).status === 200;

  await test.step('errors give their row, column and cause', async () => {
    await choose(page, row(1, '2049-07-01', '900'), row(2, '2049-02-30', 'tbc'));
    await expect(page.getByRole('alert')).toContainText('2 errors, so nothing was imported');
    await expect(rowsOf(page, 'Errors')).toHaveText([
      /Row 3start_date.*not a date/,
      /Row 3total_cost.*tbc/,
    ]);
    await expect(button(page, /^Import/)).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step('dates that can be read both ways are a question', async () => {
    await button(page, 'Choose another file').click();
    await choose(page, row(1, '01/07/2049', '900'), row(2, '02/07/2049', '950'));
    await expect(rowsOf(page, 'Errors').first()).toHaveText(/1 July 2049 or 7 January 2049\.$/);
    await button(page, 'Month first').click();
    await expect(rowsOf(page, 'Rows')).toHaveText([/7 January 2049.*New/, /7 February 2049.*New/]);
    await expect(page.getByText('Ignored columns: Agent')).toBeVisible();
    await expectAccessible(page);
    expect(await exists()).toBe(false);
  });

  await test.step('an import whose answer is lost can be sent again', async () => {
    await page.route(UPLOADS, (route) => route.abort(), { times: 1 });
    await page.getByRole('checkbox', { name: 'Email 2 leads' }).uncheck();
    await button(page, 'Import 2 bookings').click();
    await expect(page.getByRole('alert')).toContainText('It is safe to try again');
    await button(page, 'Try again').click();
    await expect(page.getByText('Imported 2 bookings. Nobody was emailed.')).toBeVisible();
    expect(await exists()).toBe(true);
  });

  await test.step('a file that is dropped shows what would change', async () => {
    await button(page, 'Choose another file').click();
    const text = [HEADER, row(1, '2049-01-07', '900'), row(2, '2049-02-07', '999')].join('\n');
    const dataTransfer = await page.evaluateHandle((content) => {
      const dragged = new DataTransfer();
      dragged.items.add(new File([content], 'again.csv'));
      return dragged;
    }, text);
    await page.getByText('or drop it here').dispatchEvent('drop', { dataTransfer });
    await expect(rowsOf(page, 'Rows')).toHaveText([/Unchanged$/, /ChangedTotal€950.00 → €999.00$/]);
  });
});
