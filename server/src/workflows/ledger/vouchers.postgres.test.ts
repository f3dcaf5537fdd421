import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { hasReference } from '../../records/bookings/filters';
import { lockBooking } from '../../records/bookings/lock-booking';
import { bookings } from '../../records/bookings/tables';
import { importCatalogue } from '../catalogue/import-catalogue';
import { importBookings } from '../imports/import-bookings';
import { waitForOtherImports } from '../../records/bookings/import-lock';
import { CATALOGUE, bookingRow, csvOf } from '../../testing/booking-files';
import { until } from '../../testing/mail-queue';
import { startPostgres } from '../../testing/postgres';
import { startTestServer, type TestServer } from '../../testing/test-server';
import { applyVoucher } from './apply-voucher';
import { findVouchers } from '../../records/ledger/find-vouchers';
import { reverseLine } from './reverse-line';

let postgres;
let server: TestServer;
beforeAll(async () => {
  postgres = await startPostgres();
  server = await startTestServer({ DATABASE_URL: await postgres.createDatabase() });
  await importCatalogue(server.context, CATALOGUE, { actor: 'Tess' });
});
afterAll(async () => {
  await server.stop();
  await postgres.remove();
});

const load = (rows) => importBookings(server.context, csvOf(rows), { actor: 'Tess', noMail: true });
const callOn = ({ reference }) => ({ reference, actor: 'Tess', idempotencyKey: undefined });

test('a reversed voucher comes back whole, though an import has cleared it', async () => {
  const row = bookingRow({ total_voucher: 300, expire_voucher_date: '2028-06-30' });
  const cleared = { ...row, total_voucher: '', expire_voucher_date: '' };
  await load([row]);
  const line = await applyVoucher(server.context, callOn(row), {});
  await load([cleared]);
  await reverseLine(server.context, callOn(row), { lineId: line.id });
  await load([cleared]);

  const { db, now } = server.context;
  expect(await findVouchers(db, { id: line.bookingId, currency: 'EUR' }, now())).toMatchObject([
    { amount: 30_000, expires: '2028-06-30' },
  ]);
});

test('a voucher across two bookings holds neither while it waits for an import', async () => {
  const { db } = server.context;
  const holder = bookingRow({ total_voucher: 300 });
  const trip = bookingRow({ email: holder.email });
  await load([holder]);
  await load([trip]);

  const isAnyoneWaiting = async () =>
    (await db.execute(sql`select from pg_locks where not granted`)).rows.length > 0;
  /** Locks as an import does whose file lists the newer booking first. */
  async function duringImport(action) {
    let done;
    await db.transaction(async (tx) => {
      await waitForOtherImports(tx);
      await lockBooking(tx, hasReference(trip.reference));
      done = action();
      await until(isAnyoneWaiting);
      await tx
        .select()
        .from(bookings)
        .where(hasReference(holder.reference))
        .for('no key update', { skipLocked: true })
        .then((free) => expect(free).toHaveLength(1));
    });
    return done;
  }

  const from = holder.reference;
  const line = await duringImport(() => applyVoucher(server.context, callOn(trip), { from }));
  const reversal = await duringImport(() =>
    reverseLine(server.context, callOn(trip), { lineId: line.id }),
  );
  expect([line.amount, reversal.amount]).toEqual([30_000, -30_000]);
});
