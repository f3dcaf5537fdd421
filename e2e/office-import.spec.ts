import type { Page } from '@playwright/test';
import { truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { NO_ANSWER, PHONE, answered, expect, expectAccessible, test } from './fixtures';
import { figure } from './ledger';
import { signInToOffice } from './office';

const EXAMPLES = join(import.meta.dirname, '../docs/examples');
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
  expectErrors(NO_ANSWER);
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

test('a file that is not Unicode shows its names, and is imported in the encoding that is picked', async ({
  page,
  demo,
}) => {
  await signInToOffice(page, '/office/import');
  const text = `${HEADER}\n${row(1, '01/07/2049', '900').replace('Lee', 'Kova\xe8i\xe6')}`;
  await page.getByLabel('Choose a file').setInputFiles({
    name: 'split.csv',
    mimeType: 'text/csv',
    buffer: Buffer.from(text, 'latin1'),
  });
  const notice = page.getByRole('status').filter({ hasText: 'not Unicode' });
  const picker = page.getByLabel('Encoding');

  await expect(notice).toContainText(/Windows-1252.*Ann Kovaèiæ/);
  await picker.focus();
  await picker.selectOption('Central European (Windows-1250)');
  await expect(notice).toContainText(/Windows-1250.*Ann Kovačić/);
  await expect(picker).toBeFocused();
  await button(page, 'Day first').click();
  await expect(button(page, 'Import 1 booking')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'Import 1 booking').click();
  await expect(page.getByText('Imported 1 booking.')).toBeVisible();

  const token = await demo.tokenOf('admin@example.com');
  const found = await demo.call('GET /v2/office/bookings?q=ann1@example.com', token);
  expect(JSON.stringify(found.json)).toContain('Ann Kovačić');
});

test('a file is sent once with a token that has run out, and not at all over the limit', async ({
  page,
  demo,
}) => {
  const uploads: string[] = [];
  page.on('request', (call) => call.url().includes('/imports/') && uploads.push(call.url()));
  await signInToOffice(page, '/office/import');

  const huge = join(demo.dataDir, 'huge.csv');
  await writeFile(huge, '');
  await truncate(huge, 50 * 1024 * 1024 + 1);
  await page.getByLabel('Choose a file').setInputFiles(huge);
  await expect(page.getByRole('alert')).toHaveText('huge.csv is over the limit of 50 MB.');

  await page.evaluate(() => localStorage.setItem('token', `${localStorage.getItem('token')}x`));
  await choose(page, row(1, '2049-07-01', '900'));
  await expect(button(page, 'Import 1 booking')).toBeVisible();
  expect(uploads).toHaveLength(1);
});

test('an admin imports a catalogue with its images, and then its bookings', async ({
  page,
  expectErrors,
}) => {
  expectErrors(answered(400));
  const examples = (...names: string[]) => names.map((name) => join(EXAMPLES, name));
  const picker = page.getByLabel('Choose a file');
  const chooseJson = (text: string) =>
    picker.setInputFiles({
      name: 'own.json',
      mimeType: 'application/json',
      buffer: Buffer.from(text),
    });
  await signInToOffice(page, '/office/import');

  await chooseJson('{ "brands": [');
  await expect(page.getByRole('alert')).toContainText('own.json is not valid JSON');
  await chooseJson('{ "brands": [{ "abbr": "MS" }] }');
  await expect(page.getByText('brands[0].name: Is missing.')).toBeVisible();
  await button(page, 'Choose another file').click();

  await picker.setInputFiles(examples('catalogue.json', 'logo.svg'));
  await expect(page.getByRole('alert')).toHaveText('The catalogue also needs background.svg.');
  await page.getByLabel('Add its images').setInputFiles(examples('background.svg'));
  await expect(figure(page, 'New brands')).toHaveText('1');
  await button(page, 'Import the catalogue').click();
  await expect(page.getByText('The catalogue is imported.')).toBeVisible();

  await button(page, 'Choose another file').click();
  await picker.setInputFiles(examples('bookings.xlsx'));
  await button(page, 'Import 3 bookings').click();
  await expect(page.getByRole('link', { name: 'MS-101' })).toBeVisible();
});

test('a clerk chooses between the file and the office, and only what was previewed is saved', async ({
  page,
  demo,
}) => {
  await signInToOffice(page, '/office/import');
  const token = await demo.tokenOf('admin@example.com');
  const change = (changes: object) => demo.call('PUT /v2/office/bookings/AZ-1', token, changes);
  await choose(page, row(1, '2049-07-01', '900'));
  await expect(rowsOf(page, 'Warnings')).toHaveText([/AZ-1.*more than 5 years from now/]);
  await button(page, 'Import 1 booking').click();
  await button(page, 'Choose another file').click();
  await change({ boat: 'Thalia', total: 800 });

  await choose(page, row(1, '2019-07-08', '950'));
  await expect(rowsOf(page, 'Errors')).toHaveText([/ended on 15 July 2019.*Thalia\)\.$/]);
  await button(page, 'Preview with the office’s').click();
  await expect(rowsOf(page, 'Rows')).toHaveText([/Thalia.*the booking stays as it is$/]);
  await button(page, 'Choose another file').click();

  await choose(page, row(1, '2049-07-08', '950'));
  const trip = page.getByRole('group', { name: 'Trip of AZ-1' });
  await expect(trip.getByRole('radio', { name: /file’s.*8 Jul 2049/ })).toBeChecked();
  await expect(rowsOf(page, 'Rows')).toHaveText([/Thalia\) → .*8 Jul 2049.*Balance due/]);
  await expectAccessible(page);
  await trip.getByRole('radio', { name: /office’s.*Thalia/ }).check();
  await expect(button(page, 'Import 1 booking')).toHaveCount(0);
  await button(page, 'Update the preview').click();
  await expect(rowsOf(page, 'Rows')).toHaveText([/Thalia.*ChangedTotal€800.00 → €950.00$/]);

  await change({ total: 850 });
  await button(page, 'Import 1 booking').click();
  await expect(page.getByRole('alert')).toContainText('have changed since the preview');
  await button(page, 'Preview again').click();
  await button(page, 'Import 1 booking').click();
  await expect(rowsOf(page, 'Conflicts')).toHaveText([
    /Trip.*Thalia\)The office’s.*The file’s$/,
    /Total€950.00The file’s€850.00The office’s$/,
  ]);
});

test('the choice to email nobody outlasts a second preview', async ({ page, demo }) => {
  await signInToOffice(page, '/office/import');
  await choose(page, row(1, '2049-07-01', '900'));
  await button(page, 'Import 1 booking').click();
  await button(page, 'Choose another file').click();

  await choose(page, row(1, '2049-07-01', '950'), row(2, '2049-07-01', '900'));
  const email = page.getByRole('checkbox', { name: /Email 1 lead/ });
  await email.uncheck();
  const token = await demo.tokenOf('admin@example.com');
  await demo.call('PUT /v2/office/bookings/AZ-1', token, { total: 850 });
  await button(page, 'Import 2 bookings').click();
  await button(page, 'Preview again').click();
  await expect(email).not.toBeChecked();
  await button(page, 'Import 2 bookings').click();
  await expect(page.getByText('Nobody was emailed.')).toBeVisible();
});

test('a new booking warns of a date in the past', async ({ page }) => {
  await signInToOffice(page, '/office/bookings/new');
  await page.getByLabel('Start date').fill('2019-07-01');
  await expect(page.getByText('1 July 2019 is in the past')).toBeVisible();
  await page.getByLabel('Start date').fill('2049-07-01');
  await expect(page.getByText('is in the past')).toHaveCount(0);
});
