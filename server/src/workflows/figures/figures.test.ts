import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { addBooking, addUser, startTestServer } from '../../testing';

let server;
let reference;
const office = (request, body) => server.call(request, { token: server.adminToken, body });
const JANUARY = '?from=2028-01-01&to=2028-01-31';
const ledgerOf = async (period) =>
  parse((await office(`GET /v2/office/ledger.csv${period}`)).text, { columns: true, bom: true });

beforeAll(async () => {
  server = await startTestServer();
  const lead = await addUser(server);
  ({ reference } = await addBooking(server, {
    lead,
    paid: 30_000,
    booking: { voucherAmount: 10_000 },
  }));
  await addBooking(server, { lead, booking: { currency: 'JPY', total: 90_000, deposit: 0 } });
  await addBooking(server, { lead, booking: { isOnHold: true } });
  const path = `/v2/office/bookings/${reference}`;
  await office(`POST ${path}/vouchers`, {});
  const instalments = [
    { due: '2028-03-01', amount: 700 },
    { due: '2028-05-06', amount: 800 },
  ];
  await office(`PUT ${path}/instalments`, { instalments });
  server.setTime('2028-01-31T23:59:59Z');
  await office(`POST ${path}/payments`, { amount: 50.25, description: '=1+1' });
});
afterAll(() => server.stop());

test('the page shows cash apart from vouchers and opening balances, and what falls due when', async () => {
  expect((await office(`GET /v2/office/figures${JANUARY}`)).body.data).toEqual([
    {
      currency: 'EUR',
      received: { cash: 50.25, voucher: 100, opening: 300, test: 0 },
      ...{ outstanding: 1549.75, late: 49.75, lateBookings: 1 },
      fallsDue: [
        { month: '2028-03', amount: 700 },
        { month: '2028-05', amount: 800 },
      ],
    },
    expect.objectContaining({ currency: 'JPY', outstanding: 90_000, late: 0 }),
  ]);
});

test('the workbook has amounts as numbers, and a sheet of totals', async () => {
  const response = await fetch(`${server.url}/v2/office/ledger.xlsx${JANUARY}`, {
    headers: { authorization: `Bearer ${server.adminToken}` },
  });
  const files = unzipSync(new Uint8Array(await response.arrayBuffer()));
  const numbersIn = (sheet) =>
    [
      ...strFromU8(files[`xl/worksheets/${sheet}.xml`]).matchAll(
        /<c (?![^>]*t="s")[^>]*><v>(.*?)</g,
      ),
    ].map(([, value]) => Number(value));

  expect(numbersIn('sheet1')).toEqual([1, 300, 2, 100, 3, 50.25]);
  expect(numbersIn('sheet2')).toEqual([50.25, 100, 300, 0]);
});

test('a month that is over never changes, whatever is dated back or reversed', async () => {
  const january = await ledgerOf(JANUARY);
  server.setTime('2028-02-01T00:00:00Z');
  await office(`POST /v2/office/bookings/${reference}/payments`, {
    amount: 20,
    payment_date: '2028-01-20',
  });
  await office(`POST /v2/office/bookings/${reference}/reversals`, {
    lineId: Number(january[1].Line),
  });

  expect(january[2]).toMatchObject({
    Booking: reference,
    Departure: '2028-06-17',
    Payer: 'Ann Lee',
    Amount: '50.25',
    Description: "'=1+1",
  });
  expect(await ledgerOf(JANUARY)).toEqual(january);
  expect(await ledgerOf('?from=2028-02-01')).toMatchObject([
    {
      'Entered (UTC)': '2028-02-01',
      'Paid on': '2028-01-20',
      Amount: '20.00',
      'Counts as': 'Cash',
    },
    { Amount: '-100.00', 'Counts as': 'Voucher' },
  ]);
});
