import { addBooking, addUser, layCable, reconcile, until } from '@gangway/server/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { Guest } from '../payments/payment-harness';
import { Installation, farAhead } from './installation';
import type { ServerProcess } from './server-process';

const site = new Installation();
let outsider: pg.Client;
beforeAll(async () => {
  await site.open();
  outsider = new pg.Client(site.databaseUrl);
  await outsider.connect();
});
afterAll(async () => {
  await outsider?.end();
  await site.close();
});

async function addLead(server: ServerProcess) {
  const user = await addUser(site);
  const booking = await addBooking(site, { lead: user, places: [{}], ...farAhead() });
  return new Guest({ context: site.context, call: server.call.bind(server) }, user, booking);
}

const lock = ({ booking }: Guest) =>
  outsider.query(`begin; select from bookings where id = ${booking.id} for update`);
const unlock = () => outsider.query('rollback');

function save(lead: Guest) {
  const { id, placeIds } = lead.booking;
  return lead.call(`PUT /v1/bookings/${id}/bookingpassengers/${placeIds[0]}`, { last_name: 'Lee' });
}

test('a charge whose recording gives up on a lock is recorded later, once', async () => {
  const { stripe } = site;
  const server = await site.startServer('paying');
  const lead = await addLead(server);
  const selection = await lead.start(500);
  stripe.holdWebhooks();
  stripe.stall('paymentIntents.confirm', { when: 'after' });
  const submitted = lead.submit(selection);
  await stripe.stalled('paymentIntents.confirm');
  await lock(lead);
  stripe.resume();
  expect((await submitted).status).toBe(503);
  expect(await lead.lines()).toEqual([]);

  await unlock();
  await reconcile(site.context);
  expect(await lead.lines()).toEqual(['payment trip 500']);
  expect((await lead.submit(selection)).body.data.success).toBe(true);
  expect(stripe.intents()).toMatchObject([{ amount: 50_000, status: 'succeeded' }]);
  expect(await lead.mails()).toEqual(['payment-receipt']);
  await server.stop('SIGKILL');
});

test('a server that is told to stop answers a save that waits for a lock, and exits', async () => {
  const server = await site.startServer('waiting');
  const lead = await addLead(server);
  await lock(lead);
  const saving = save(lead);
  await until(
    async () => (await outsider.query('select from pg_locks where not granted')).rowCount,
  );

  const [code, { status }] = await Promise.all([server.stop('SIGTERM'), saving]).finally(unlock);
  expect([code, status]).toEqual([0, 503]);
});

test('a server that is told to stop does not wait for a PostgreSQL that has gone silent', async () => {
  const cable = await layCable(site.databaseUrl);
  const server = await site.startServer('cut-off', { databaseUrl: cable.url });
  const lead = await addLead(server);
  await lock(lead);
  const saving = save(lead);
  await until(
    async () => (await outsider.query('select from pg_locks where not granted')).rowCount,
  );
  cable.silence();

  // Had the server waited for the call's own deadline, it would have answered 503.
  const [code, { status }] = await Promise.all([server.stop('SIGTERM'), saving]).finally(unlock);
  cable.close();
  expect([code, status]).toEqual([0, 0]);
});
