import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { copyFile, mkdtemp, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ledgerEntries } from '../../records/ledger/tables';
import {
  COMPLETE_DETAILS,
  addBooking,
  addUser,
  tokenOf,
  viewAsToken,
} from '../../testing/fixtures';
import { readPdf } from '../../testing/read-pdf';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { loadFonts } from '../../foundation/pdf/fonts';

let server: TestServer;
let fontDir: string;
beforeAll(async () => {
  // It has bold mathematical letters, which the built-in font lacks.
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuMathTeXGyre.ttf');
  fontDir = await mkdtemp(join(tmpdir(), 'gangway-fonts-'));
  await copyFile(font, join(fontDir, 'operator.ttf'));
  server = await startTestServer({ PDF_FONT_DIR: fontDir });
});
afterAll(async () => {
  await server.stop();
  await rm(fontDir, { recursive: true });
});

async function book(fixture = {}) {
  const lead = await addUser(server);
  return {
    ...(await addBooking(server, { lead, ...fixture })),
    token: await tokenOf(server, lead),
  };
}

async function download(path, token) {
  const response = await fetch(`${server.url}/v1/pdf-receipt/${path}`, {
    headers: { authorization: `Bearer ${token}` },
  });
  expect(response.status).toBe(200);
  const pages = await readPdf(await response.arrayBuffer());
  return { headers: response.headers, pages, text: pages.map((page) => page.text).join(' ') };
}

async function receiptOf(fixture) {
  const { reference, token } = await book(fixture);
  return download(encodeURIComponent(reference), token);
}

const statusOf = async (path, token) =>
  (await server.call(`GET /v1/pdf-receipt/${path}`, { token })).status;

test('a guest downloads a one-page A4 receipt with the trip, the names and the money', async () => {
  const { pages, text, headers } = await receiptOf({
    booking: { reference: 'BW-77', className: 'Premier' },
    route: { startLocation: 'ACI Marina', endLocation: 'Hvar quay', endTime: '09:30' },
    places: [COMPLETE_DETAILS, { firstName: 'Bo', lastName: 'Berg' }, { isReserved: true }, {}],
    paid: 60_050,
  });

  expect(headers.get('content-type')).toBe('application/pdf');
  expect(headers.get('content-disposition')).toBe('attachment; filename="receipt-BW-77.pdf"');
  expect(pages).toMatchObject([{ width: 595.28, height: 841.89 }]);
  for (const words of [
    'Blue Water',
    'Split to Hvar Croatia',
    'Start date 17 June 2028',
    'Finish date 24 June 2028, 09:30',
    'Yacht Premier',
    'Start location ACI Marina Finish location Hvar quay',
    'Lead Passenger Ann Lee Guest 2 Bo Berg Guest 3 Reserved Guest 4 Name to follow',
    '10 Jan 2028 Paid before the booking was imported Opening balance €600.50',
    'Total Trip Cost €2,000.00 Payments Made €600.50 Amount Remaining €1,399.50',
    'Outstanding balance of €1,399.50 is due on 6 May 2028',
  ]) {
    expect(text).toContain(words);
  }
  expect(text).not.toMatch(/012345678|1990|Leeds|447700/);
});

test.each([
  [0, 'No payments have been received yet.'],
  [20_000, 'Deposit amount of €300.00 is due by 17 January 2028'],
  [200_000, 'Amount Remaining €0.00 Fully Paid'],
  [205_000, 'Credit €50.00 Fully Paid'],
])('with %d cents paid, the receipt says "%s"', async (paid, words) => {
  expect((await receiptOf({ paid })).text).toContain(words);
});

test('the receipt names who made each payment', async () => {
  const { id, reference, token } = await book({ places: [COMPLETE_DETAILS], paid: 10_000 });
  const line = { bookingId: id, kind: 'payment', currency: 'EUR', method: 'Card', amount: 4500 };
  const when = { paidOn: '2028-01-11', createdAt: server.context.now() };
  await server.context.db.insert(ledgerEntries).values([
    { ...line, ...when, description: 'Deposit', payerName: 'Bo Berg' },
    { ...line, ...when, description: 'Kayak', payerName: 'Wulandari', towards: 'extra' },
  ]);
  const { text } = await download(reference, token);

  expect(text).toMatch(/Ann Lee 10 Jan 2028 .*Bo Berg 11 Jan 2028 Deposit/);
  expect(text).toContain('Wulandari 11 Jan 2028 Kayak');
});

test('a booking on hold shows its travel credit, but no dates and no price', async () => {
  const booking = { isOnHold: true, voucherAmount: 30_000 };
  const { text } = await receiptOf({ booking, paid: 10_000 });

  for (const label of ['Start date', 'Finish date', 'Trip Cost', 'Remaining', 'Next payment:']) {
    expect(text).toContain(`${label} To be confirmed`);
  }
  expect(text).toContain('Payments Made €100.00 Travel Credit €300.00');
  expect(text).not.toMatch(/June|2,000|1,900/);
});

test('a trip that sails at 08:00 on 10 January in Auckland is printed so', async () => {
  const { text } = await receiptOf({
    brand: { timeZone: 'Pacific/Auckland' },
    route: { startTime: '08:00' },
    startDate: '2029-01-10',
    booking: { currency: 'NZD' },
  });

  expect(text).toContain('10 January 2029, 08:00');
  // Noon on the 10th in London.
  expect(text).toContain('Issued 11 January 2028');
  expect(text).toContain('$2,000.00 NZD');
});

test('names in Latin, Greek and Cyrillic are printed as typed, and markup stays text', async () => {
  const names = ['Łucja Đurić', 'Nguyễn Thị Hà', "O'Brien-Smith", '<b>Ann</b>', 'Ζωή', 'Їжак Щур'];
  const { text } = await receiptOf({ places: names.map((firstName) => ({ firstName })) });
  for (const name of names) expect(text).toContain(name);
});

test("letters that only the operator's fonts have are printed with them, mid-word too", async () => {
  expect((await receiptOf({ places: [{ firstName: 'Jo𝐀𝐁ie' }] })).text).toContain('Jo𝐀𝐁ie');
});

test('a script that no font has is marked as not printable, and never spelt by guess', async () => {
  const names = ['山田 ルーシー', 'Kim 민준', 'สมชาย', 'Ann\u200b\u202e Ｌｅｅ'];
  const { text } = await receiptOf({ places: names.map((firstName) => ({ firstName })) });
  expect(text).toContain(
    'Lead Passenger [not printable] Guest 2 Kim [not printable] Guest 3 [not printable] Guest 4 Ann Lee',
  );
  expect(text).toContain('[not printable] stands for text in a script');
});

test('Hebrew and Arabic names read from right to left', async () => {
  const places = [
    { firstName: 'דוד', lastName: 'כהן' },
    { firstName: 'محمد', lastName: 'حسن' },
  ];
  const { pages } = await receiptOf({ places });
  // The reader takes each word's letters from the right, so a word drawn backwards is not found.
  const leftOf = (word) => pages[0].pieces.find(({ text }) => text.trim() === word).left;

  for (const { firstName, lastName } of places) {
    expect(leftOf(firstName)).toBeGreaterThan(leftOf(lastName));
  }
});

test('forty long names and eighty payments all fit inside numbered pages', async () => {
  const places = Array.from({ length: 40 }, (_, i) => ({
    firstName: i % 10 ? `Sailor${i}x` : 'Ж'.repeat(500),
    lastName: i % 10 ? 'Berg' : 'Щ'.repeat(500),
  }));
  const { id, reference, token } = await book({ places });
  const payments = Array.from({ length: 80 }, (_, i) => ({
    bookingId: id,
    kind: 'manual',
    amount: 1000,
    currency: 'EUR',
    method: 'Bank transfer',
    description: `Instalment ${i} of many`,
    paidOn: '2028-01-09',
    createdAt: server.context.now(),
  }));
  await server.context.db.insert(ledgerEntries).values(payments);
  const { pages, text } = await download(reference, token);

  expect(text.match(/[ЖЩ]/g)).toHaveLength(4000);
  expect(text.match(/Sailor\d+x Berg/g)).toHaveLength(36);
  expect(text.match(/Instalment \d+ of many Bank transfer €10.00/g)).toHaveLength(80);
  expect(text).toContain('Payments Made €800.00');
  for (const [index, page] of pages.entries()) {
    expect(page.text).toContain(`Page ${index + 1} of ${pages.length}`);
    expect(page.text.includes('Description Method')).toBe(page.text.includes('Instalment'));
    const printed = page.pieces.filter((piece) => piece.text.trim());
    expect(printed.filter(({ left, right }) => left < 47 || right > 549)).toEqual([]);
    expect(printed.filter(({ baseline }) => baseline < 70)).toHaveLength(2);
  }
});

test('an odd reference cannot break out of the file name', async () => {
  const { headers } = await receiptOf({ booking: { reference: 'Ł/"1"; X' } });
  expect(headers.get('content-disposition')).toBe('attachment; filename="receipt-L-1-X.pdf"');
});

test('everyone on the booking and an admin view get the receipt, and nobody else', async () => {
  const crew = await addUser(server);
  const { reference } = await book({ places: [{}, { userId: crew.id }] });
  const other = await book();

  expect(await statusOf(reference, await tokenOf(server, crew))).toBe(200);
  expect(await statusOf(reference, await viewAsToken(server, reference))).toBe(200);
  expect(await statusOf(reference, other.token)).toBe(404);
  expect(await statusOf(reference, await viewAsToken(server, other.reference))).toBe(404);
  expect(await statusOf(reference, undefined)).toBe(401);
});

test("an admin view gets a passenger's confirmation, with their details in words", async () => {
  const details = { ...COMPLETE_DETAILS, diets: ['Vegan', 'Gluten Free'], hasSailedBefore: false };
  const { reference, placeIds } = await book({ places: [details, { passportNumber: 'ZZ999' }] });
  const { text } = await download(
    `${reference}/${placeIds[0]}`,
    await viewAsToken(server, reference),
  );

  expect(text).toContain('Name Ann Lee Status Lead Passenger Details Complete');
  expect(text).toContain('Sex Female Date of birth 12 April 1990');
  expect(text).toContain('Nationality United Kingdom');
  expect(text).toContain('Passport number 012345678');
  expect(text).toContain('sailed before? No Dietary requirements Vegan, Gluten Free');
  expect(text).not.toContain('ZZ999');
});

test('the confirmation of an accepted place holds only name, status and what is missing', async () => {
  const accepted = { userId: (await addUser(server)).id, acceptedAt: server.context.now() };
  const place = { ...COMPLETE_DETAILS, ...accepted, firstName: 'Cy', phone: null };
  const { reference, placeIds } = await book({ places: [{}, place] });
  const { text } = await download(
    `${reference}/${placeIds[1]}`,
    await viewAsToken(server, reference),
  );

  expect(text).toContain('Cy Lee Status Signed in Details Incomplete Still needed: Phone number.');
  expect(text).not.toMatch(/012345678|1990|Leeds|ann@example/);
});

test("a confirmation is not found by a guest, nor for another booking's passenger", async () => {
  const [own, other] = [await book(), await book()];
  const view = await viewAsToken(server, own.reference);

  expect(await statusOf(`${own.reference}/${own.placeIds[0]}`, own.token)).toBe(404);
  expect(await statusOf(`${own.reference}/${other.placeIds[0]}`, view)).toBe(404);
  expect(await statusOf(`${other.reference}/${other.placeIds[0]}`, view)).toBe(404);
});

test('an operator whose font folder is missing is told which setting to check', () => {
  expect(() => loadFonts(join(fontDir, 'missing'))).toThrow(/PDF_FONT_DIR/);
});
