import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { zipSync } from 'fflate';
import iconv from 'iconv-lite';
import { importCatalogue } from '../catalogue/import-catalogue';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { importBookings } from './import-bookings';
import {
  CATALOGUE,
  STYLES,
  bookingRow,
  csvOf,
  workbookParts,
  xlsxOf,
  zipOf,
} from '../../testing/booking-files';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
  await importCatalogue(server.context, CATALOGUE, { actor: 'Tess' });
});
afterAll(() => server.stop());

const check = (file, options = {}) =>
  importBookings(server.context, file, { actor: 'Tess', dryRun: true, ...options });
const valuesIn = async (file, options = {}) =>
  (await check(file, options)).preview.map(({ values }) => values);
const errorsIn = (file, options = {}) =>
  check(file, options).catch((refusal) => refusal.details.map(({ text }) => text));
const columnOf = (column, cells, more = {}) =>
  csvOf(cells.map((cell) => bookingRow({ [column]: cell, ...more })));
const read = async (column, cells, options = {}) =>
  (await valuesIn(columnOf(column, cells), options)).map((values) => values[column]);

const PLAIN = `reference,brand,route,start_date,trip_duration,first_name,last_name,email,passengers,currency,total_cost,paid
TS-71,TS,Bay of Islands,2028-11-18,7,Søren,Groß,soren@example.com,2,EUR,2310.75,1300
TS-72,TS,Hauraki Gulf,2028-12-02,5,Maëlle,D'Arcy,maelle@example.com,4,EUR,870,0
`;
const GERMAN = `Törns, Stand Januar;;\r\n\r
Paid;REFERENCE;Brand;Route;Start Date;Trip Duration;First Name;Last Name;E-Mail;Passengers;Currency;Total Cost;Notiz\r
1.300 €;ts-71;ts;bay of  islands;18.11.2028;7;Søren;Groß; Soren@Example.com ;2;eur;2.310,75 €;"a;\nb"\r
;;;;;;;;;;;;geprüft\r
0,00 €;TS-72;Tasman Sails;Hauraki Gulf;02.12.2028;5;Maëlle;D'Arcy;maelle@example.com;4;€;870,- €;\r
`;

describe('a file is read however it was saved', () => {
  test.each([
    ['Windows-1252', iconv.encode(GERMAN, 'windows-1252')],
    ['UTF-8 with a BOM and a separator hint', Buffer.from(`\ufeffsep=;\r\n${GERMAN}`)],
    ['UTF-16 with tabs', iconv.encode(GERMAN.replaceAll(';', '\t'), 'utf-16')],
    ['UTF-16 without a BOM', iconv.encode(GERMAN, 'utf-16be')],
  ])('%s', async (_name, file) => {
    const report = await check(file);
    expect(report.preview.map(({ values }) => values)).toEqual(await valuesIn(Buffer.from(PLAIN)));
    expect(report.preview[0].values).toMatchObject({ last_name: 'Groß', total_cost: 2310.75 });
    expect(report.preview.map(({ row }) => row)).toEqual([4, 6]);
    expect(report.ignoredColumns).toEqual(['Notiz']);
  });
});

describe('a file that is not Unicode', () => {
  const named = (encoding, ...names) =>
    iconv.encode(columnOf('last_name', names, { first_name: '' }).toString(), encoding);

  test('is reported with its accented names, where a rare one is not lost among common ones', async () => {
    const file = named('windows-1250', ...Array(150).fill('Müller'), 'Lee', 'Kovačić');
    expect((await check(file)).encoding).toEqual({
      name: 'windows-1252',
      accentedNames: ['Müller', 'Kovaèiæ'],
    });
  });

  test.each([
    ['windows-1250', 'CP1250', 'Željko Kovačić'],
    ['macintosh', 'mac', 'François Lefèvre'],
    ['shift_jis', ' sjis', '山田 花子'],
  ])('is intact once it is said to be %s', async (name, encoding, lead) => {
    const report = await check(named(name, lead), { encoding });
    expect(report.preview[0].values.last_name).toBe(lead);
    expect(report.encoding).toEqual({ name, accentedNames: [lead] });
  });

  test.each([undefined, 'iso-8859-2'])(
    'loses no letter silently when read as %s',
    async (encoding) => {
      const refusal = await check(named('windows-1250', 'Baťa'), { encoding }).catch(
        (error) => error,
      );
      expect(refusal.message).toMatch(/Row 2, last_name: .* has lost a character/);
      expect(refusal.toFailure().encoding.name).toBe(encoding ?? 'windows-1252');
    },
  );

  test('may have lines in UTF-8, however long it is', async () => {
    const names = Array(600).fill('Groß');
    const lines = named('utf-8', ...names)
      .toString()
      .split('\n');
    const pasted = lines.map((line, at) => iconv.encode(`${line}\n`, at % 2 ? 'utf-8' : 'cp1252'));
    expect(await check(Buffer.concat(pasted))).toMatchObject({
      rows: 600,
      encoding: { accentedNames: ['Groß'] },
    });
  });

  test('is told from one that is, whose byte order mark outranks a label', async () => {
    const marked = await check(named('utf-16', 'Kovačić'), { encoding: 'macintosh' });
    expect([marked.preview[0].values.last_name, marked.encoding]).toEqual(['Kovačić', undefined]);
    expect((await check(named('utf-8', 'Kovačić'))).encoding).toBeUndefined();
  });

  test.each(['klingon', 'iso-2022-kr', ''])('cannot be read as "%s"', async (encoding) => {
    await expect(check(Buffer.from(PLAIN), { encoding })).rejects.toThrow('is not an encoding');
  });
});

test('amounts are read with their separators and signs', async () => {
  const cells = ['1,250.50', '€ 1 250.5', 'EUR 1,250', '396.09999999999997', '1.2505E+03'];
  expect(await read('paid', cells)).toEqual([1250.5, 1250.5, 1250, 396.1, 1250.5]);
  const [yen] = await valuesIn(columnOf('total_cost', ['¥310,000'], { currency: 'YPY' }));
  expect(yen).toMatchObject({ currency: 'JPY', total_cost: 310_000 });
});

test('an amount that is in doubt is an error, never a guess', async () => {
  expect(
    await errorsIn(columnOf('paid', ['£40', '40 USD', '-5', '1.234', '12.3456', '-'])),
  ).toEqual([
    `Row 2, paid: "£40" is not in EUR, the row's currency.`,
    `Row 3, paid: "40 USD" is not in EUR, the row's currency.`,
    'Row 4, paid: "-5" is negative.',
    'Row 5, paid: "1.234" could be thousands or decimals. Write 1234, or use two decimals.',
    'Row 6, paid: "12.3456" has more decimals than EUR, which has 2.',
    'Row 7, paid: "-" is not an amount.',
  ]);
});

test('a date is read in any common spelling', async () => {
  const cells = [
    ...['2028/3/18', '20280318', '18-Mar-28', 'Saturday, March 18th, 2028', '18. März 2028'],
    ...['18 de marzo de 2028', '3/18/2028 12:00 AM', '46830', '2028年3月18日'],
    ...['2028-03-18T00:00:00Z', '2028-03-17T11:00:00.000Z'],
  ];
  expect(await read('start_date', cells)).toEqual(cells.map(() => '2028-03-18'));
});

test('a date column that reads both ways needs --date-order', async () => {
  expect(await errorsIn(columnOf('start_date', ['03/04/2028']))).toEqual([
    'Row 2, start_date: "03/04/2028" could be 3 April 2028 or 4 March 2028. Say which with --date-order dmy or --date-order mdy.',
  ]);
  expect(await read('start_date', ['03/04/2028'], { dateOrder: 'mdy' })).toEqual(['2028-03-04']);
  expect(await read('start_date', ['03/04/2028', '13/04/2028'])).toContain('2028-04-03');
  expect(await errorsIn(columnOf('start_date', ['13/04/2028', '04/13/2028']))).toHaveLength(2);
  expect(await errorsIn(columnOf('start_date', ['2028-02-30', '28-06-17']))).toEqual([
    expect.stringContaining('is not a date'),
    expect.stringContaining('would be 28 June 2017'),
  ]);
});

test('yes and no have many spellings, but "maybe" is not one', async () => {
  expect(await read('on_hold', ['Yes', 'WAHR', 'x', '1'])).toEqual([true, true, true, true]);
  expect(await read('on_hold', ['N', 'false', '0', ''])).toEqual([false, false, false, null]);
  expect(await errorsIn(columnOf('on_hold', ['maybe']))).toEqual([
    'Row 2, on_hold: "maybe" is neither yes nor no.',
  ]);
});

test('every fault is listed with its row and column', async () => {
  const faults = [
    { reference: 'a/b' },
    { brand: 'XX' },
    { route: 'Fiji' },
    { reference: 'TWIN', last_name: '' },
    { reference: 'twin' },
    { email: 'mere@' },
    { passengers: 2.5 },
    { reserved: 3 },
  ];
  expect(await errorsIn(csvOf(faults.map(bookingRow)))).toEqual([
    expect.stringMatching(/^Row 2, reference: "a\/b" is not a reference/),
    'Row 3, brand: "XX" is not a brand. The catalogue has TS.',
    'Row 4, route: "Fiji" is not a route of TS. The catalogue has Bay of Islands, Hauraki Gulf.',
    'Row 5, last_name: It is empty.',
    'Row 6, reference: "TWIN" is also in row 5.',
    'Row 7, email: "mere@" is not an email address.',
    'Row 8, passengers: "2.5" is not a whole number from 1 to 500.',
    "Row 9, reserved: At most 2 can be reserved, since one place is the lead's.",
  ]);
});

test('a long list of errors is cut, and says how many are left', async () => {
  const refusal = await check(columnOf('paid', Array(250).fill('tbc'))).catch((error) => error);
  expect(refusal.message).toMatch(/Row 2, paid: .* And 249 more errors\.$/);
  expect([refusal.errors.length, refusal.moreErrors]).toEqual([100, 150]);
});

test.each([
  ['an unquoted comma', PLAIN.replace('2310.75', '2,310.75'), /Row 2: It has more cells/],
  ['an unclosed quote', PLAIN.replace('Maëlle', '"Maëlle'), /Row 3 cannot be read/],
  ['a missing column', PLAIN.replace('email', 'contact'), /lacks email. Not recognised: contact/],
  ['a doubled column', PLAIN.replace('paid', 'Total Cost'), /has total_cost twice/],
  ['no header', 'a,b\n1,2', /No header row/],
  ['no rows', PLAIN.split('\n')[0], /no bookings/],
  ['a broken zip', 'PK\x03\x04 and no more', /damaged/],
])('a file with %s is refused', async (_name, text, cause) => {
  await expect(check(Buffer.from(text))).rejects.toThrow(cause);
});

test("a workbook's dates, numbers, booleans and formulas are read by value", async () => {
  const row = bookingRow({
    start_date: `<c s="${STYLES.date}"><v>46830</v></c>`,
    total_cost: `<c s="${STYLES.money}"><v>1980.5</v></c>`,
    paid: '<c><f>K4*0.2</f><v>396.10000000000002</v></c>',
    boat: '<c t="str"><f>"Te"&amp;" Aroha"</f><v>Te Aroha</v></c>',
    on_hold: '<c t="b"><v>1</v></c>',
  });
  const { preview, ignoredSheets } = await check(xlsxOf([row]));
  const values = { total_cost: 1980.5, paid: 396.1, boat: 'Te Aroha', on_hold: true };

  expect(preview).toMatchObject([{ row: 4, values: { ...values, start_date: '2028-03-18' } }]);
  expect(ignoredSheets).toEqual(['Cover']);
  expect((await valuesIn(xlsxOf([row], 'date1904="1"')))[0].start_date).toBe('2032-03-19');
});

test('a failed formula or a percentage is never taken for an amount', async () => {
  const cells = [
    '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>',
    '<c><f>K5</f><v/></c>',
    `<c s="${STYLES.percent}"><v>0.2</v></c>`,
  ];
  expect(await errorsIn(xlsxOf(cells.map((paid) => bookingRow({ paid }))))).toEqual([
    'Row 4, paid: The cell shows the error #DIV/0!.',
    expect.stringMatching(/^Row 5, paid: The formula has no saved result/),
    'Row 6, paid: "20%" is not an amount.',
  ]);
});

test('a cell that is stored both as a value and as text is read once, by its type', async () => {
  const row = bookingRow({
    total_cost: '<c t="inlineStr"><v>950</v><is><t>950</t></is></c>',
    passengers: '<c><v>2</v><is><t>2 people</t></is></c>',
    boat: '<c t="inlineStr"><v>0</v><is><r><t>Te </t></r><r><t>Aroha</t></r></is></c>',
    class: '<c t="s"><v>1</v><is><t>Ketch</t></is></c>',
    paid: '<c t="inlineStr"><v>120</v></c>',
  });
  const strings = '<sst><si><t>Sløop</t></si><si><t>Ketch</t></si></sst>';
  expect(await valuesIn(zipOf({ ...workbookParts([row]), 'xl/d.xml': strings }))).toMatchObject([
    { total_cost: 950, passengers: 2, boat: 'Te Aroha', class: 'Ketch', paid: 120 },
  ]);
});

test.each(['utf-16', 'utf-16le', 'utf-16be'])(
  'a workbook may have parts in %s',
  async (encoding) => {
    const parts = workbookParts([bookingRow({ last_name: 'Kovačić' })]);
    const file = zipOf(parts, (xml) => iconv.encode(xml, encoding));
    expect(await valuesIn(file)).toMatchObject([{ last_name: 'Kovačić' }]);
  },
);

test('a sheet is read unless it is hidden', async () => {
  const parts = workbookParts([bookingRow()]);
  const inState = (state) =>
    zipOf(parts, (xml) => Buffer.from(xml.replace('"Season"', `"Season" state="${state}"`)));
  expect((await check(inState('show'))).rows).toBe(1);
  await expect(check(inState('hidden'))).rejects.toThrow('No header row');
  await expect(check(inState('veryHidden'))).rejects.toThrow('No header row');
});

test("a cell's address is read in lower case too, as far as a sheet's last column", async () => {
  const parts = workbookParts([bookingRow({ paid: '<c r="xfd4"><v>120</v></c>' })]);
  const moved = parts['xl/b.xml'].replace(/<c (?=[^/]*>paid<)/, '<c r="XFD3" ');
  expect(await valuesIn(zipOf({ ...parts, 'xl/b.xml': moved }))).toMatchObject([{ paid: 120 }]);
});

test('a row may have 16,384 columns, however empty they are', async () => {
  const withRowOf = (cells) => Buffer.from(`${PLAIN}${','.repeat(cells - 1)}`);
  const refusal = 'Row 4 is over the limit of 16,384 columns.';
  expect((await check(withRowOf(16_384))).rows).toBe(2);
  await expect(check(withRowOf(16_385))).rejects.toThrow(refusal);
  await expect(check(withRowOf(49 * 2 ** 20))).rejects.toThrow(refusal);
  await expect(check(xlsxOf([bookingRow({ paid: '<c r="XFE4"/>' })]))).rejects.toThrow(refusal);
});

test('a cell may have 500 characters, in any column that is imported', async () => {
  const cells = { boat: 'x'.repeat(500), class: 'x'.repeat(501), paid: '1'.repeat(9000) };
  expect(await errorsIn(csvOf([bookingRow({ ...cells, notes: 'x'.repeat(9000) })]))).toEqual([
    'Row 2, class: The text is over the limit of 500 characters.',
    'Row 2, paid: The text is over the limit of 500 characters.',
  ]);
});

test.each([
  ['1,000,000 characters', 'xl/d.xml', () => `<sst><!--${'x'.repeat(1_200_000)}--></sst>`],
  [
    '1,000,000 characters',
    'xl/d.xml',
    () => `<si>${`<t>${'x'.repeat(999)}</t>`.repeat(1200)}</si>`,
  ],
  ['64 levels', 'xl/b.xml', () => '<a>'.repeat(65)],
  ['10,000 parts', 'xl/_rels/workbook.xml.rels', () => `<a>${'<b Id="1"/>'.repeat(10_001)}</a>`],
  ['32 MB unpacked', 'xl/c.xml', () => ' '.repeat(33 * 2 ** 20)],
])('a workbook is refused past %s in %s', async (limit, part, xml) => {
  const file = zipOf({ ...workbookParts([bookingRow()]), [part]: xml() }, Buffer.from);
  await expect(check(file)).rejects.toThrow(`over the limit of ${limit}`);
});

test('shared strings cannot give a workbook more text than a CSV file has room for', async () => {
  const parts = workbookParts([bookingRow()]);
  const rows = `<row>${'<c t="s"><v>0</v></c>'.repeat(11)}</row>`.repeat(10_000);
  parts['xl/b.xml'] = parts['xl/b.xml'].replace('</sheetData>', `${rows}$&`);
  parts['xl/d.xml'] = `<sst><si><t>${'x'.repeat(500)}</t></si></sst>`;
  await expect(check(zipOf(parts))).rejects.toThrow('limit of 52,428,800 characters');
});

test('a catalogue is counted before it is parsed, and what is inside its texts does not count', async () => {
  const send = async (brands) => {
    const options = { token: server.adminToken, body: { brands } };
    return (await server.call('POST /v2/office/imports/catalogue?dryRun=true', options)).text;
  };
  expect(await send(Array(10_000).fill({}))).toContain('limit of 10,000 objects');
  expect(await send(Array(501).fill({}))).toContain('limit of 500 brands');
  expect(await send(Array(100_000).fill(0))).toContain('limit of 100,000 values');
  const questions_intro = `"${'{'.repeat(15_000)}`;
  expect(await send([{ ...CATALOGUE.brands[0], questions_intro }])).toContain('"brands":1');
});

test('each limit is refused by name', async () => {
  const tooLong = `${PLAIN}${'x,,,,,,,,,,,\n'.repeat(200_000)}`;
  await expect(check(Buffer.from(tooLong))).rejects.toThrow('limit of 200,000 rows');
  const tooEmpty = `${PLAIN}${'\n'.repeat(2 ** 20 + 1)}`;
  await expect(check(Buffer.from(tooEmpty))).rejects.toThrow('limit of 200,000 rows');
  await expect(check(Buffer.alloc(50 * 2 ** 20 + 1))).rejects.toThrow('limit of 50 MB');
});

test('a workbook cannot unpack beyond the limit, whatever size it claims', async () => {
  const claiming = (bytes) => {
    const zip = Buffer.from(zipSync({ 'xl/workbook.xml': Buffer.alloc(2 ** 20, ' ') }));
    zip.writeUInt32LE(bytes, zip.lastIndexOf('PK\x01\x02') + 24);
    return zip;
  };
  await expect(check(claiming(201 * 2 ** 20))).rejects.toThrow('limit of 200 MB unpacked');
  await expect(check(claiming(100))).rejects.toThrow(/damaged \(too many bytes/);
});
