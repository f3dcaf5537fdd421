import { addBooking, addUser } from '@gangway/server/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Installation, farAhead } from '../faults/installation';
import { Guest } from './payment-harness';

const site = new Installation();
beforeAll(() => site.open());
afterAll(() => site.close());

test('a server killed just after the charge records it once on restart, and sends the receipt', async () => {
  const { context, relay, stripe } = site;
  // So the server has to find out for itself.
  stripe.holdWebhooks();
  const server = await site.startServer('only');
  const user = await addUser(site);
  const booking = await addBooking(site, { lead: user, ...farAhead() });
  const lead = new Guest({ context, call: server.call.bind(server) }, user, booking);

  const selection = await lead.start(500);
  stripe.stall('paymentIntents.confirm', { when: 'after' });
  const submitted = lead.submit(selection);
  await stripe.stalled('paymentIntents.confirm');
  await server.stop('SIGKILL');
  stripe.resume();
  expect((await submitted).status).toBe(0);
  expect(await lead.mails()).toEqual([]);

  await server.start();
  expect((await relay.nextTo(user.email)).text).toContain('Total paid: €500.00');
  expect((await lead.submit(selection)).body.data.success).toBe(true);
  expect(stripe.intents()).toMatchObject([{ amount: 50_000, status: 'succeeded' }]);
  expect(await lead.lines()).toEqual(['payment trip 500']);
  expect(await lead.mails()).toEqual(['payment-receipt']);
}, 120_000);
