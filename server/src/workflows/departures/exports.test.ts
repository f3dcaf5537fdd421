import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { desc, eq } from 'drizzle-orm';
import { activity } from '../../records/activity/tables';
import { addOrder } from '../../records/extras/orders';
import { passengers } from '../../records/passengers/tables';
import { COMPLETE_DETAILS, addBooking, addExtra, addUser, tokenOf } from '../../testing/fixtures';
import { readPdf } from '../../testing/read-pdf';
import { readXlsx } from '../../testing/read-xlsx';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
let lead, admin;
beforeAll(async () => {
  server = await startTestServer();
  [lead, admin] = [await addUser(server), await addUser(server, 'admin')];
});
afterAll(() => server.stop());

const book = (places, more = {}) => addBooking(server, { lead, places, ...more });
const fetchList = async ({ departureId }, path) =>
  fetch(`${server.url}/v2/office/departures/${departureId}/${path}`, {
    headers: { authorization: `Bearer ${await tokenOf(server, admin)}` },
  });
const bytesOf = async (trip, path) =>
  Buffer.from(await (await fetchList(trip, path)).arrayBuffer());
const csv = async (trip, list) => parse(await bytesOf(trip, `${list}.csv`), { bom: true });
const xlsx = async (trip, list) => readXlsx(await bytesOf(trip, `${list}.xlsx`));
const pdf = async (trip, list) => readPdf(await bytesOf(trip, `${list}.pdf`));
const column = ([headings, ...rows], heading) => rows.map((row) => row[headings.indexOf(heading)]);

test('the port gets everyone who sails and has a name, by family name, in each format', async () => {
  const trip = await book(
    [
      {
        ...COMPLETE_DETAILS,
        middleNames: 'May',
        passportCountry: 'IE',
        passportExpiry: '2031-02-03',
      },
      { firstName: 'Émile', lastName: 'Éluard' },
      {},
      { isReserved: true },
    ],
    { route: { startLocation: 'Split', endLocation: 'Hvar' } },
  );
  const { departureId } = trip;
  await book([{ lastName: 'Held' }], { booking: { departureId, isOnHold: true } });
  await book([{ lastName: 'Gone' }], { booking: { departureId, cancelledAt: new Date() } });

  const rows = [
    'No.|Family name|Given names|Nationality|Date of birth|Place of birth|Sex|Document number|Issuing state|Expiry date|Port of embarkation|Port of disembarkation|Document type',
    '1|Éluard|Émile||||||||Split|Hvar|',
    '2|Lee|Ann May|United Kingdom|1990-04-12|Leeds|F|012345678|Ireland|2031-02-03|Split|Hvar|Passport',
  ].map((line) => line.split('|'));
  expect(await csv(trip, 'manifest')).toEqual(rows);
  expect(await xlsx(trip, 'manifest')).toEqual(rows);
  const [{ text }] = await pdf(trip, 'manifest');
  expect(text).toContain(rows[2].join(' '));
  expect(text).toContain('because they have no name: 1.');
  expect(text).not.toMatch(/Held|Gone/);
});

test('the port reads a single name, an identity card, and who is stateless or a refugee', async () => {
  const person = (lastName, more) => ({ ...COMPLETE_DETAILS, email: null, lastName, ...more });
  const trip = await book([
    person('Haddad', { nationality: 'XXA' }),
    person('Rossi', { nationality: 'IT', documentType: 'id_card' }),
    person('Wulandari', { nationality: 'XXB', firstName: null, singleName: true }),
  ]);
  for (const read of [csv, xlsx]) {
    const rows = await read(trip, 'manifest');
    expect(column(rows, 'Family name')).toEqual(['Haddad', 'Rossi', 'Wulandari']);
    expect(column(rows, 'Given names')).toEqual(['Ann', 'Ann', '']);
    expect(column(rows, 'Nationality')).toEqual(['Stateless (XXA)', 'Italy', 'Refugee (XXB)']);
    expect(column(rows, 'Document type')).toEqual(['Passport', 'Identity card', 'Passport']);
  }
  const [{ text }] = await pdf(trip, 'manifest');
  expect(text).toMatch(/Stateless \(XXA\).*Identity card.*3 Wulandari Refugee \(XXB\)/);
  expect(text).toContain('One name only, given as the family name: No. 3.');
  expect(text).not.toContain('Type of document Passport');
});

test("the skipper's sheet says who answers for a child, and for someone with no phone", async () => {
  const child = { lastName: 'Lee', dateOfBirth: '2024-03-01' };
  const aunt = { firstName: 'Bo', lastName: 'Berg', contactViaLead: true };
  const trip = await book([COMPLETE_DETAILS, aunt, child, child]);
  const change = (index, set) =>
    server.context.db.update(passengers).set(set).where(eq(passengers.id, trip.placeIds[index]));
  const contacts = async () => column(await xlsx(trip, 'skipper-sheet'), 'Guardian or contact');
  await change(3, { guardianId: trip.placeIds[1] });
  expect(await contacts()).toEqual([
    '',
    'Through Ann Lee',
    'Guardian: Ann Lee',
    'Guardian: Bo Berg',
  ]);

  await change(0, { dateOfBirth: '2011-01-01' });
  expect(await contacts()).toEqual([
    'No guardian named',
    'Through Ann Lee',
    'No guardian named',
    'Guardian: Bo Berg',
  ]);
});

const FORMULAS = ['=1+1', '+447700900123', '-2+3', '@SUM(A1)', '\t=1', '\r=1', ' =1', '＝1', '"=1'];
const AWKWARD = [
  ...FORMULAS,
  'nuts;=1+1;',
  'one\n=1+1',
  '012345678',
  '1E5',
  '3/4',
  'say "ahoy", twice',
  '<b>&amp;</b>]]>',
  'bell\x07 escape\x1b \x85 \uffff',
  'one\r\ntwo',
  '_x0041_',
  'constructor',
  '__proto__',
  ' Łucja 李 ⛵🌊 ',
];
const awkwardTrip = () => book(AWKWARD.map((allergies) => ({ lastName: 'Lee', allergies })));

test('a workbook holds whatever was typed unchanged, in text cells', async () => {
  expect(column(await xlsx(await awkwardTrip(), 'skipper-sheet'), 'Allergies')).toEqual(AWKWARD);
});

test('a CSV is UTF-8 with a byte order mark, and none of its cells can run as a formula', async () => {
  const trip = await awkwardTrip();
  const bytes = await bytesOf(trip, 'skipper-sheet.csv');
  const cells = column(await csv(trip, 'skipper-sheet'), 'Allergies');

  expect([...bytes.subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
  expect(cells.slice(0, 2)).toEqual(["'=1+1", "'+447700900123"]);
  expect(cells.map((cell) => cell.replaceAll("'", ''))).toEqual(AWKWARD);
  expect(cells.filter((cell) => /^[\t\r]/.test(cell))).toEqual([]);
  // However a spreadsheet splits the file, and whether or not it heeds the quotes.
  const pieces = bytes.toString().split(/[,;\t\r\n]/);
  expect(pieces.filter((piece) => /^[\s"]*[=+\-@＝]/.test(piece))).toEqual([]);
});

test('names in any alphabet are printed as they were typed', async () => {
  const names = ['Łucja Đurić', 'Nguyễn Thị Hà', "O'Brien-Smith", '<b>Ann</b>', 'Νίκος', '=1+1'];
  const trip = await book(names.map((lastName) => ({ lastName })));
  for (const list of ['manifest', 'skipper-sheet']) {
    const [{ text }] = await pdf(trip, list);
    for (const name of names) expect(text).toContain(name);
    expect(text).not.toContain('not printable');
  }
});

test('an allergy that no font can print is marked, and the PDF points to the workbook', async () => {
  const trip = await book([{ lastName: 'Lee', allergies: 'Egg, ถั่วลิสง' }]);
  const [{ text }] = await pdf(trip, 'skipper-sheet');
  expect(text).toContain('Egg, [not printable]');
  expect(text).toContain('The XLSX of this list has it in full.');
  expect(column(await xlsx(trip, 'skipper-sheet'), 'Allergies')).toEqual(['Egg, ถั่วลิสง']);
});

test("an allergy or a diet is on the skipper's sheet even when its place has no name", async () => {
  const unnamed = [{}, { allergies: 'Peanuts' }, { diets: ['Vegan'], isReserved: true }];
  const trip = await book([{ lastName: 'Lee' }, ...unnamed]);
  const rows = await xlsx(trip, 'skipper-sheet');
  expect(column(rows, 'Name')).toEqual(['Lee', 'Guest 3 (no name yet)', 'Guest 4 (no name yet)']);
  expect(column(rows, 'Allergies')).toEqual(['', 'Peanuts', '']);
  const [{ text }] = await pdf(trip, 'skipper-sheet');
  expect(text).toMatch(/Peanuts.*Vegan.*because they have no name: 1\./);
});

test('a long list runs over landscape pages, each with the headings, and nothing is cut off', async () => {
  const numbers = Array.from({ length: 60 }, (_, index) => `P${1000 + index}`);
  const trip = await book([
    ...numbers.map((passportNumber) => ({ lastName: 'Lee', passportNumber })),
    { lastName: 'Z'.repeat(500) },
  ]);
  const pages = await pdf(trip, 'manifest');
  const whole = pages.map(({ text }) => text).join(' ');

  expect(pages.length).toBeGreaterThan(2);
  expect(whole.match(/P1\d{3}/g)).toEqual(numbers);
  expect(whole.match(/Z/g)).toHaveLength(500);
  for (const { width, height, text, pieces } of pages) {
    expect(width).toBeGreaterThan(height);
    if (/Lee|Z/.test(text)) expect(text).toContain('Family name Given names');
    expect(pieces.filter(({ right, baseline }) => right > width - 30 || baseline < 20)).toEqual([]);
  }
});

test("the skipper's sheet has diets, allergies and next of kin, and no passport", async () => {
  const trip = await book([
    {
      ...COMPLETE_DETAILS,
      hasSailedBefore: false,
      diets: ['Vegan', 'Gluten Free'],
      allergies: 'Shellfish',
      kinName: 'Bo Lee',
      kinRelationship: 'Brother',
      kinPhone: '+6421123456',
      kinEmail: 'bo@example.com',
    },
  ]);
  expect((await xlsx(trip, 'skipper-sheet'))[1].join('|')).toBe(
    `${trip.reference}|Ann Lee|+447700900123|No|Vegan, Gluten Free|Shellfish|Bo Lee|Brother|+6421123456|bo@example.com|`,
  );
});

test("an extra's list holds the paid seats of those who sail", async () => {
  const trip = await book([{}]);
  const { departureId } = trip;
  const cancelled = await book([{}], { booking: { departureId, cancelledAt: new Date() } });
  const [wine, kayak] = [await addExtra(server, trip), await addExtra(server, trip, { day: 3 })];
  await addExtra(server, trip, { isOffered: false });
  const order = (lastName, status, extraDateId = wine, { id: bookingId } = trip) =>
    addOrder(
      server.context.db,
      { extraDateId, bookingId, buyerId: lead.id, status, heldUntil: new Date('2029-01-01') },
      [{ firstName: 'Ann', lastName }],
    );
  await order('Young', 'paid');
  await order('Adams', 'paid');
  await order('Holding', 'held');
  await order('Refunded', 'refunded');
  await order('Paddler', 'paid', kayak);
  await order('Cancelled', 'paid', wine, cancelled);

  const list = `extras/${wine}/attendees`;
  expect(column(await csv(trip, list), 'Family name')).toEqual(['Adams', 'Young']);
  expect((await pdf(trip, list))[0].text).toMatch(/Wine tasting.*18 Jun 2028.*Adams Ann/);
  expect((await (await fetchList(trip, '')).json()).data.extras).toMatchObject([
    { id: wine, attendees: 2 },
    { id: kayak, attendees: 1 },
  ]);
  expect((await fetchList(await book([{}]), `${list}.csv`)).status).toBe(404);
});

test.each(['csv', 'xlsx', 'pdf'])(
  'a %s export is logged, is never cached and has a plain file name',
  async (format) => {
    const trip = await book([COMPLETE_DETAILS], { route: { name: 'Šibenik "../\r\n; x=1' } });
    const { status, headers } = await fetchList(trip, `manifest.${format}`);

    expect(status).toBe(200);
    expect(headers.get('cache-control')).toBe('no-store');
    expect(headers.get('content-disposition')).toBe(
      `attachment; filename="Passenger-list-Sibenik-x-1-17-Jun-2028.${format}"`,
    );
    const [logged] = await server.context.db.select().from(activity).orderBy(desc(activity.id));
    expect(logged).toMatchObject({
      at: server.context.now(),
      actor: expect.stringContaining(admin.email),
      detail: expect.stringContaining(`Passenger list as ${format.toUpperCase()}`),
    });
  },
);
