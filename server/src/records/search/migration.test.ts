import { PGlite } from '@electric-sql/pglite';
import { expect, test } from '@jest/globals';
import { readFile, readdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { migrationOptions } from '../../foundation/database/connection';
import { makeDataDir } from '../../testing/test-server';

const OLD_BOOKING = `
  insert into brands (abbr, name, label, fleet_label, email, time_zone, colour, pay_period_weeks,
    extras_close_days, card_fee, guest_notes, questions)
  values ('AZ', '', '', '', '', 'UTC', '', 6, 10, '{}', '[]', '[]');
  insert into routes (brand_id, name, country) values (1, 'Split to Hvar', 'Croatia');
  insert into departures (route_id, start_date, duration_days) values (1, '2028-06-17', 7);
  insert into bookings (reference, departure_id, first_name, last_name, currency, total, deposit,
    deposit_due, balance_due, created_at)
  values ('AZ-1', 1, 'Ann', 'Lee', 'EUR', 900, 200, '2028-01-17', '2028-05-06', now());
  insert into passengers (booking_id, last_name) values (1, 'Đurić-Müller')`;

test('a booking from before there was a search is found after the upgrade', async () => {
  const dataDir = await makeDataDir();
  const db = await PGlite.create(join(dataDir, 'database'));
  const folder = migrationOptions.migrationsFolder;
  for (const name of (await readdir(folder)).filter((file) => file.endsWith('.sql')).sort()) {
    if (name.endsWith('_booking-search.sql')) await db.exec(OLD_BOOKING);
    await db.exec(await readFile(join(folder, name), 'utf8'));
  }
  const { rows } = await db.query(`
    select booking_id, late_after::text, incomplete_places from booking_search
    where terms @@ replace(search_pattern('duric mueller lee'), chr(1), '0')::tsquery`);
  await db.close();
  await rm(dataDir, { recursive: true });
  expect(rows).toEqual([{ booking_id: 1, late_after: '2028-01-17', incomplete_places: 1 }]);
});
