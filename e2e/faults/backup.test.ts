import { installDir } from '@gangway/server';
import { addBooking, addUser, tokenOf, until } from '@gangway/server/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execFile } from 'node:child_process';
import { readFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import { promisify } from 'node:util';
import pg from 'pg';
import { findPostgres } from '../../scripts/system-programs.js';
import { Guest } from '../payments/payment-harness';
import { Installation, farAhead } from './installation';

const site = new Installation();
beforeAll(() => site.open());
afterAll(() => site.close());

/** Runs the line of the manual that starts with this program, just as it is written there. */
async function runAsDocumented(program: string, DATABASE_URL: string) {
  const manual = await readFile(join(installDir, 'docs', 'ops', 'backup.md'), 'utf8');
  const line = manual.split('\n').find((text) => text.startsWith(`${program} `))!;
  const PATH = [dirname(findPostgres(program)!), process.env.PATH].join(delimiter);
  await promisify(execFile)('sh', ['-c', line], {
    cwd: site.pathOf(),
    env: { PATH, DATABASE_URL },
  });
}

async function query(url: string, text: string) {
  const client = new pg.Client(url);
  await client.connect();
  return client.query(text).finally(() => client.end());
}

test('a dump of a running portal brings it back on an empty database', async () => {
  const { context, relay, stripe } = site;
  const old = await site.startServer('old', { takesWebhooks: true });
  const adminToken = await site.adminTokenOf(old);
  const user = await addUser(site);
  const booking = await addBooking(site, { lead: user, ...farAhead() });
  const token = await tokenOf(site, user);
  let server = old;
  // One session throughout, where a `Guest` would sign in again for each call.
  const lead = new Guest({ context }, user, booking);
  lead.call = (request, body) => server.call(request, { token, body });
  const office = (call: string, body: object) =>
    server.call(`POST /v2/office/bookings/${booking.reference}/${call}`, {
      token: adminToken,
      headers: { 'idempotency-key': call },
      body,
    });

  const place = `/v1/bookings/${booking.id}/bookingpassengers/${booking.placeIds[0]}`;
  await lead.call(`PUT ${place}`, { first_name: 'Łucja', passport_no: '012345678' });
  const live = (await old.call('GET /releases/live.json')).body;
  const entry = `GET /releases/payments/${live.payments.id}/remote-entry.js`;
  const script = await old.call(entry);
  let account;
  await relay.whileStopped(async () => {
    await lead.pay(500);
    account = await lead.account();
    await until(() => old.output.includes('mail is waiting'));
    await runAsDocumented('pg_dump', site.databaseUrl);

    // What happens after the backup, and then the loss of the server.
    const [{ id }] = await lead.history();
    await office('refunds', { payment_id: id, amount: 20 });
    await lead.pay(70);
    await stripe.webhooksDelivered();
    await old.stop('SIGKILL');
  });

  const databaseUrl = await site.postgres.createDatabase();
  await runAsDocumented('pg_restore', databaseUrl);
  // Before a server starts, since it would publish its own builds if these were missing.
  const { rows: stored } = await query(databaseUrl, 'select id from releases');
  expect(stored).toHaveLength(Object.keys(live).length);
  server = await site.startServer('new', { takesWebhooks: true, databaseUrl });

  expect(await lead.account()).toEqual(account);
  expect(JSON.stringify(account)).toContain('012345678');
  expect(await lead.lines()).toEqual(['payment trip 500']);
  expect((await server.call('GET /releases/live.json')).body).toEqual(live);
  expect([script.status, await server.call(entry)]).toEqual([200, script]);
  expect((await relay.nextTo(user.email)).text).toContain('Total paid: €500.00');
  for (const change of ['update ledger_entries set amount = 1', 'delete from ledger_entries']) {
    await expect(query(databaseUrl, change)).rejects.toThrow('append-only');
  }

  // As the manual says: Stripe's events bring the refund back, and the office records the payment.
  await stripe.repeatWebhooks();
  expect(await lead.lines()).toEqual(['payment trip 500', 'refund trip -20']);
  expect(stripe.intents().at(-1)?.description).toContain(booking.reference);
  await office('payments', { amount: 70, method: 'Card' });
  expect(await lead.paid()).toBe(550);
}, 180_000);
