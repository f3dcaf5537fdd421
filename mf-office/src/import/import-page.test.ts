import {
  alert,
  choose,
  expectAccessible,
  field,
  figure,
  network,
  press,
  rowsOf,
  screen,
  see,
  seeEach,
  server,
  tick,
  untick,
  user,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import { openOffice } from '../testing.js';
import { readFileSync } from 'node:fs';

const HEADER =
  'reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost,Agent';
const row = (number, date, cost) =>
  `AZ-${number},AZ,Saronic Islands,${date},7,Ann,Lee,ann${number}@example.com,2,EUR,${cost},Bo`;

const example = (name) =>
  new File([readFileSync(new URL(`../../../docs/examples/${name}`, import.meta.url))], name);
const changeInOffice = (changes) => server.asAdmin('PUT /v2/office/bookings/AZ-1', changes);
const rows = () => rowsOf('Rows');

async function upload(...files) {
  await user.upload(await screen.findByLabelText('Choose a file'), files);
}

const uploadRows = (...lines) => upload(new File([[HEADER, ...lines].join('\n')], 'season.csv'));

test('a file that is not Unicode shows its names, and is imported in the encoding that is picked', async () => {
  await openOffice('/office/import');
  const text = `${HEADER}\n${row(1, '01/07/2049', '900').replace('Lee', 'Kova\xe8i\xe6')}`;
  await upload(new File([Buffer.from(text, 'latin1')], 'split.csv'));
  const notice = () => screen.getByText(/not Unicode/).closest('[role=status]');
  await see(/Windows-1252.*Ann Kovaèiæ/, notice);

  await choose('Encoding', 'Central European (Windows-1250)');
  await see(/Windows-1250.*Ann Kovačić/, notice);
  expect(field('Encoding')).toHaveFocus();
  await press(/Day first/);
  await screen.findByRole('button', { name: 'Import 1 booking' });
  await expectAccessible();
  await press('Import 1 booking');

  await see('Imported 1 booking.');
  const found = await server.asAdmin('GET /v2/office/bookings?q=ann1@example.com');
  expect(JSON.stringify(found)).toContain('Ann Kovačić');
});

test('a file is sent once with a token that has run out, and not at all over the limit', async () => {
  await openOffice('/office/import');
  await upload(new File([new Uint8Array(50 * 1024 * 1024 + 1)], 'huge.csv'));
  await seeEach(() => [alert()], ['huge.csv is over the limit of 50 MB.']);

  localStorage.token += 'x';
  await uploadRows(row(1, '2049-07-01', '900'));
  await screen.findByRole('button', { name: 'Import 1 booking' });
  expect(network.sent('/imports/')).toHaveLength(1);
});

test('an admin imports a catalogue with its images, and then its bookings', async () => {
  await openOffice('/office/import');
  await upload(new File(['{ "brands": ['], 'own.json'));
  await see('own.json is not valid JSON', alert);
  await upload(new File(['{ "brands": [{ "abbr": "MS" }] }'], 'own.json'));
  await see('brands[0].name: Is missing.');

  await press('Choose another file');
  await upload(example('catalogue.json'), example('logo.svg'));
  await seeEach(() => [alert()], ['The catalogue also needs background.svg.']);
  await user.upload(field('Add its images'), example('background.svg'));
  await seeEach(() => [figure('New brands')], ['1']);
  await press('Import the catalogue');
  await see('The catalogue is imported.');

  await press('Choose another file');
  await upload(example('bookings.xlsx'));
  await press('Import 3 bookings');
  await screen.findByRole('link', { name: 'MS-101' });
  await expectAccessible();
});

test('a clerk chooses between the file and the office, and only what was previewed is saved', async () => {
  await openOffice('/office/import');
  await uploadRows(row(1, '2049-07-01', '900'));
  await seeEach(() => rowsOf('Warnings'), [/AZ-1.*more than 5 years from now/]);
  await press('Import 1 booking');
  await see('Imported 1 booking.');
  await press('Choose another file');
  await changeInOffice({ boat: 'Thalia', total: 800 });

  await uploadRows(row(1, '2019-07-08', '950'));
  await seeEach(() => rowsOf('Errors'), [/ended on 15 July 2019.*Thalia\)\.$/]);
  await press(/Preview with the office’s/);
  await seeEach(rows, [/Thalia.*the booking stays as it is$/]);
  await press('Choose another file');

  await uploadRows(row(1, '2049-07-08', '950'));
  const trip = await screen.findByRole('group', { name: /Trip of AZ-1/ });
  expect(within(trip).getByLabelText(/file’s.*8 Jul 2049/)).toBeChecked();
  await seeEach(rows, [/Thalia\) → .*8 Jul 2049.*Balance due/]);
  await expectAccessible();
  await tick(/office’s.*Thalia/, trip);
  expect(screen.queryByRole('button', { name: 'Import 1 booking' })).toBeNull();
  await press('Update the preview');
  await seeEach(rows, [/Thalia.*ChangedTotal€800.00 → €950.00$/]);

  await changeInOffice({ total: 850 });
  await press('Import 1 booking');
  await see('have changed since the preview', alert);
  await press('Preview again');
  await press('Import 1 booking');
  await seeEach(
    () => rowsOf('Conflicts'),
    [/Trip.*Thalia\)The office’s.*The file’s$/, /Total€950.00The file’s€850.00The office’s$/],
  );
});

test('the choice to email nobody outlasts a second preview', async () => {
  await server.importBookings(HEADER, row(1, '2049-07-01', '900'));
  await openOffice('/office/import');
  await uploadRows(row(1, '2049-07-01', '950'), row(2, '2049-07-01', '900'));
  await untick(/Email 1 lead/);
  await changeInOffice({ total: 850 });
  await press('Import 2 bookings');

  await press('Preview again');
  expect(await screen.findByLabelText(/Email 1 lead/)).not.toBeChecked();
  await press('Import 2 bookings');
  await see('Nobody was emailed.');
});

test('the choice to email nobody outlasts a choice between the file and the office', async () => {
  await server.importBookings(HEADER, row(1, '2049-07-01', '900'));
  await changeInOffice({ total: 850 });
  await openOffice('/office/import');
  await uploadRows(row(1, '2049-07-01', '950'), row(2, '2049-07-01', '900'));
  await untick(/Email 1 lead/);

  await tick(/office’s.*850/);
  await press('Update the preview');
  await screen.findByRole('button', { name: 'Import 2 bookings' });
  expect(field(/Email 1 lead/)).not.toBeChecked();
});

test('an import whose response was lost is not then reported as having done nothing', async () => {
  await openOffice('/office/import');
  await uploadRows(row(1, '2049-07-01', '900'));
  await screen.findByRole('button', { name: 'Import 1 booking' });
  const held = network.holdNext('/imports/');
  await press('Import 1 booking');
  await (await held).loseResponse();
  await server.linkMailedTo('ann1@example.com');

  await press('Try again');
  await see('This file has already been imported');
  expect(document.body).not.toHaveTextContent('Nobody was emailed');
});
