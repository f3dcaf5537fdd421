import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { importCatalogue } from '../catalogue/import-catalogue';
import { importBookings } from '../imports/import-bookings';
import { CATALOGUE, bookingRow, csvOf } from '../../testing/booking-files';
import { officeOf } from '../../testing/office';
import { addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { TEST_START_TIME, startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
  await importCatalogue(server.context, CATALOGUE, { actor: 'Tess' });
});
afterAll(() => server.stop());

function ledgerOf({ reference }) {
  const call = (method, path, body?, key?) =>
    server.call(`${method} /v2/office/bookings/${reference}/${path}`, {
      token: server.adminToken,
      body,
      headers: key ? { 'idempotency-key': key } : {},
    });
  const read = async () => (await call('GET', 'ledger')).body.data;
  return {
    read,
    amounts: async () => (await read()).vouchers.map(({ amount }) => amount),
    issue: (voucher, key?) => call('POST', 'issued-vouchers', voucher, key),
    apply: (which = {}, key?) => call('POST', 'vouchers', which, key),
    withdraw: (voucherId) => call('POST', 'withdrawn-vouchers', { voucherId }),
    reverse: (lineId) => call('POST', 'reversals', { lineId }),
  };
}

async function book(booking = {}, owner?) {
  server.setTime(TEST_START_TIME);
  const lead = owner ?? (await addUser(server));
  const added = await addBooking(server, { lead, booking });
  async function asGuest() {
    const token = await tokenOf(server, lead);
    const { body } = await server.call(`GET /v2/gv/booking/${added.reference}`, { token });
    return body.data.guestBooking.booking;
  }
  return { ...added, ...officeOf(server, added), ...ledgerOf(added), lead, asGuest };
}

const idOf = async (issued) => (await issued).body.data.id;

test('issued vouchers join the imported one, and the guest sees all but the reason', async () => {
  const trip = await book({ voucherAmount: 30_000, voucherExpires: '2029-01-01' });
  await trip.issue({ amount: '120,50', expires: '2028-06-30', reason: 'Broken winch' });
  await trip.issue({ amount: 50 });

  const seen = await trip.asGuest();
  expect(seen).toMatchObject({ total_voucher: 470.5, expire_voucher_date: '2028-06-30' });
  expect(seen.vouchers).toEqual([
    { amount: 120.5, expires: '2028-06-30' },
    { amount: 300, expires: '2029-01-01' },
    { amount: 50, expires: null },
  ]);
  expect(JSON.stringify(seen)).not.toContain('winch');
  expect((await trip.read()).vouchers[0]).toMatchObject({ amount: 120.5, reason: 'Broken winch' });
  expect(await trip.log()).toEqual([
    'Issued a voucher: €120.50 until 30 Jun 2028: Broken winch',
    'Issued a voucher: €50.00',
  ]);
});

test('a voucher that has expired adds nothing to the total, and cannot be applied', async () => {
  const trip = await book();
  const voucherId = await idOf(trip.issue({ amount: 100, expires: '2028-01-10' }));
  await trip.issue({ amount: 40, expires: '2028-06-30' });
  server.setTime('2028-01-11T00:00:00Z');

  expect(await trip.asGuest()).toMatchObject({
    total_voucher: 40,
    expire_voucher_date: '2028-06-30',
  });
  expect((await trip.apply({ voucherId })).body.errorMessage).toContain('expired on 10 January');
  expect((await trip.apply()).body.data.amount).toBe(40);
});

test('a call that is repeated under its key issues one voucher, even a day later', async () => {
  const trip = await book();
  const voucher = { amount: 100, expires: '2028-01-10', reason: 'Storm' };
  const first = await idOf(trip.issue(voucher, 'key'));
  server.setTime('2028-01-11T00:00:00Z');

  expect(await idOf(trip.issue(voucher, 'key'))).toBe(first);
  expect((await trip.issue({ ...voucher, amount: 10 }, 'key')).status).toBe(409);
  expect(await trip.amounts()).toEqual([100]);
  expect(await trip.log()).toHaveLength(1);
});

test.each([
  ['amount', 0],
  ['amount', -5],
  ['amount', '1,250'],
  ['expires', '2028-01-09'],
  ['expires', '2028-02-30'],
  ['expires', '9999-01-01'],
])('%s %j is refused', async (field, value) => {
  const trip = await book();
  const { body } = await trip.issue({ amount: 100, [field]: value });
  expect(body.messages).toMatchObject([{ field }]);
  expect(await trip.amounts()).toEqual([]);
});

test("a cancelled booking's voucher pays for the lead's next trip once, until it is reversed", async () => {
  const cancelled = await book({ cancelledAt: new Date(TEST_START_TIME) });
  const next = await book({}, cancelled.lead);
  const other = await idOf(cancelled.issue({ amount: 40, expires: '2028-03-01' }));
  const voucherId = await idOf(cancelled.issue({ amount: 500 }));
  const which = { from: cancelled.reference, voucherId };

  expect((await (await book()).apply(which)).body.errorMessage).toContain('the same lead');
  const line = await idOf(next.apply(which, 'key'));
  expect(await idOf(next.apply(which, 'key'))).toBe(line);
  expect((await next.apply({ ...which, voucherId: other }, 'key')).status).toBe(409);
  expect((await next.apply(which)).body.errorMessage).toContain('already been applied');
  expect((await next.read()).paid).toBe(500);
  expect((await cancelled.asGuest()).total_voucher).toBe(40);

  await next.reverse(line);
  expect([(await next.read()).paid, await next.amounts()]).toEqual([0, [40, 500]]);
  expect((await cancelled.log()).at(-1)).toContain('Reversed a ledger line');
});

test('a call that names no voucher applies the imported one, and never guesses', async () => {
  const trip = await book({ voucherAmount: 30_000 });
  await trip.issue({ amount: 20, expires: '2029-01-01' });
  await trip.issue({ amount: 10, expires: '2028-03-01' });
  expect((await trip.apply()).body.data.amount).toBe(300);
  expect((await trip.apply()).body.errorMessage).toContain('already been applied');

  const other = await book();
  await other.issue({ amount: 20 });
  await other.issue({ amount: 10 });
  expect((await other.apply()).body.errorMessage).toContain('voucherId');
});

test('a voucher can be withdrawn from its own booking, unless it has been applied', async () => {
  const trip = await book({ voucherAmount: 30_000 });
  const mistake = await idOf(trip.issue({ amount: 5000 }));
  const spent = await idOf(trip.issue({ amount: 50 }));
  await trip.apply({ voucherId: spent });

  expect((await (await book()).withdraw(mistake)).status).toBe(404);
  expect((await trip.withdraw(spent)).body.errorMessage).toContain('Reverse it');
  for (const id of [mistake, mistake, 0, 0]) expect((await trip.withdraw(id)).status).toBe(200);
  expect((await trip.apply({ voucherId: mistake })).body.errorMessage).toContain('withdrawn');
  expect(await trip.asGuest()).toMatchObject({ total_voucher: 0, vouchers: [] });
  expect((await trip.log()).slice(3)).toEqual([
    'Withdrew a voucher: €5,000.00',
    'Withdrew a voucher: €300.00',
  ]);
});

test('an import neither changes an issued voucher nor brings back a withdrawn one', async () => {
  server.setTime(TEST_START_TIME);
  const load = (row) => importBookings(server.context, csvOf([row]), { actor: 'T', noMail: true });
  const row = bookingRow({ total_voucher: 300 });
  const ledger = ledgerOf(row);
  await load(row);
  await ledger.issue({ amount: 75 });

  await load({ ...row, total_voucher: 200 });
  expect(await ledger.amounts()).toEqual([200, 75]);
  await ledger.withdraw(0);
  await load({ ...row, total_voucher: 200, total_cost: 5000 });
  expect(await ledger.amounts()).toEqual([75]);
  await load({ ...row, total_voucher: '' });
  expect(await ledger.amounts()).toEqual([75]);
});
