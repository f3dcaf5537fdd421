import { afterEach, beforeEach, expect, test } from '@jest/globals';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import Stripe from 'stripe';
import { startStripeSimulator } from '.';

let dataDir, simulator, stripe, endpoint, received, refusalsLeft;

function client(key = simulator.env.STRIPE_SECRET_KEY) {
  const { hostname: host, port } = new URL(simulator.env.STRIPE_API_URL);
  return new Stripe(key, { host, port, protocol: 'http', maxNetworkRetries: 0 });
}

async function start() {
  const webhookUrl = `http://127.0.0.1:${endpoint.address().port}`;
  simulator = await startStripeSimulator({ dataDir, webhookUrl });
  stripe = client();
}

beforeEach(async () => {
  received = [];
  refusalsLeft = 0;
  endpoint = createServer(async (request, response) => {
    const body = await text(request);
    if (refusalsLeft-- > 0) return response.writeHead(503).end();
    const signature = request.headers['stripe-signature'];
    const secret = simulator.env.STRIPE_WEBHOOK_SECRET;
    received.push(stripe.webhooks.constructEvent(body, signature, secret));
    response.end();
  }).listen(0, '127.0.0.1');
  await once(endpoint, 'listening');
  dataDir = await mkdtemp(join(tmpdir(), 'gangway-stripe-'));
  await start();
});

afterEach(async () => {
  await simulator.close();
  endpoint.close().closeAllConnections();
  await rm(dataDir, { recursive: true });
});

const create = (params = {}, options?) =>
  stripe.paymentIntents.create(
    {
      amount: 5000,
      currency: 'eur',
      allowed_payment_method_types: ['card'],
      confirmation_method: 'manual',
      ...params,
    },
    options,
  );
const confirm = (id, payment_method?, options?) =>
  stripe.paymentIntents.confirm(id, { payment_method, use_stripe_sdk: true }, options);
const pay = async () => confirm((await create()).id, 'pm_card_de');
const statuses = () => simulator.intents().map(({ status }) => status);
const types = () => received.map(({ type }) => type);

test('a declined intent takes another card and amount, and then no more', async () => {
  const { id } = await create({ metadata: { attempt: 'a1' } });
  await expect(confirm(id, 'pm_card_chargeDeclinedInsufficientFunds')).rejects.toMatchObject({
    type: 'StripeCardError',
    decline_code: 'insufficient_funds',
    payment_intent: { status: 'requires_payment_method' },
  });
  await stripe.paymentIntents.update(id, { amount: 5100 });
  expect(await confirm(id, 'pm_card_visa')).toMatchObject({
    status: 'succeeded',
    amount_received: 5100,
    metadata: { attempt: 'a1' },
  });

  const refused = { code: 'payment_intent_unexpected_state' };
  await expect(confirm(id, 'pm_card_visa')).rejects.toMatchObject(refused);
  await expect(stripe.paymentIntents.cancel(id)).rejects.toMatchObject(refused);
  await expect(stripe.paymentIntents.update(id, { amount: 60 })).rejects.toMatchObject(refused);
});

test('a method made from a token has a country, and pays once', async () => {
  const { id } = await stripe.paymentMethods.create({ type: 'card', card: { token: 'tok_gb' } });
  expect((await stripe.paymentMethods.retrieve(id)).card.country).toBe('GB');
  await confirm((await create()).id, id);
  await expect(confirm((await create()).id, id)).rejects.toThrow('may not be used again');
});

test('3D Secure charges nothing until the server confirms again', async () => {
  const { id } = await create();
  expect((await confirm(id, 'pm_card_authenticationRequired')).status).toBe('requires_action');
  simulator.authenticate(id, 'fail');
  expect(statuses()).toEqual(['requires_payment_method']);
  await confirm(id, 'pm_card_authenticationRequired');
  simulator.authenticate(id);
  expect(statuses()).toEqual(['requires_confirmation']);
  expect((await confirm(id)).status).toBe('succeeded');
});

test.each([
  [{ payment_method_types: ['card'] }, { code: 'parameter_unknown' }],
  [{ amount: undefined }, { code: 'parameter_missing' }],
  [{ amount: 49 }, { code: 'amount_too_small' }],
  [{ amount: 999, currency: 'thb' }, { code: 'amount_too_small' }],
  [{ amount: 100_000_000 }, { code: 'amount_too_large' }],
  [{ amount: 100.5 }, { param: 'amount' }],
  [{ currency: 'ypy' }, { param: 'currency' }],
  [{ payment_method: 'pm_nothing' }, { code: 'resource_missing' }],
])('refuses %j', async (params, error) => {
  await expect(create(params)).rejects.toMatchObject({ statusCode: 400, ...error });
  expect(simulator.intents()).toEqual([]);
});

test('only the secret key opens the API', async () => {
  await expect(client(simulator.env.STRIPE_PUBLISHABLE_KEY).refunds.list()).rejects.toMatchObject({
    type: 'StripeAuthenticationError',
  });
});

test('a key replays its first answer, across a restart, and refuses other parameters', async () => {
  const first = await create({}, { idempotencyKey: 'k' });
  await confirm(first.id, 'pm_card_de');
  await simulator.close();
  await start();
  expect(await create({}, { idempotencyKey: 'k' })).toEqual(first);
  await expect(create({ amount: 70 }, { idempotencyKey: 'k' })).rejects.toMatchObject({
    type: 'StripeIdempotencyError',
  });
  expect(statuses()).toEqual(['succeeded']);
});

test('a 500 is replayed although the charge was made; a 503 is not', async () => {
  const { id } = await create();
  const charge = () => confirm(id, 'pm_card_de', { idempotencyKey: 'k' });
  simulator.fail('paymentIntents.confirm', 503, { times: 1 });
  await expect(charge()).rejects.toMatchObject({ statusCode: 503 });
  expect(statuses()).toEqual(['requires_payment_method']);
  simulator.fail('paymentIntents.confirm', 500, { when: 'after', times: 1 });
  await expect(charge()).rejects.toMatchObject({ statusCode: 500 });
  await expect(charge()).rejects.toMatchObject({ statusCode: 500 });
  expect(statuses()).toEqual(['succeeded']);
});

test.each([
  ['before', 'requires_payment_method'],
  ['after', 'succeeded'],
])('a request stalled %s its effect keeps its key busy', async (when, status) => {
  const { id } = await create();
  simulator.stall('paymentIntents.confirm', { when });
  const first = confirm(id, 'pm_card_de', { idempotencyKey: 'k' });
  await simulator.stalled('paymentIntents.confirm');
  expect(statuses()).toEqual([status]);
  await expect(confirm(id, 'pm_card_de', { idempotencyKey: 'k' })).rejects.toMatchObject({
    statusCode: 409,
  });
  simulator.resume();
  expect((await first).status).toBe('succeeded');
});

test('a dropped connection can hide a charge', async () => {
  simulator.drop('paymentIntents.confirm', { when: 'after' });
  await expect(pay()).rejects.toMatchObject({ type: 'StripeConnectionError' });
  expect(statuses()).toEqual(['succeeded']);
});

test('refunds are capped, with pending ones counted and failed ones not', async () => {
  const { id: payment_intent } = await pay();
  await stripe.refunds.create({ payment_intent, amount: 1000 });
  simulator.leaveRefundsPending();
  const pending = await stripe.refunds.create({ payment_intent, amount: 3000 });
  await expect(stripe.refunds.create({ payment_intent, amount: 1001 })).rejects.toThrow('greater');
  simulator.settleRefund(pending.id, 'failed');
  expect((await stripe.refunds.retrieve(pending.id)).status).toBe('failed');
  await stripe.refunds.create({ payment_intent });
  await expect(stripe.refunds.create({ payment_intent })).rejects.toMatchObject({
    code: 'charge_already_refunded',
  });
  const all = await stripe.refunds
    .list({ payment_intent, limit: 2 })
    .autoPagingToArray({ limit: 9 });
  expect(all.map(({ amount }) => amount)).toEqual([4000, 3000, 1000]);
});

test('signed webhooks are retried until they are taken', async () => {
  refusalsLeft = 3;
  await pay();
  await simulator.webhooksDelivered();
  expect(types().sort()).toEqual(['payment_intent.created', 'payment_intent.succeeded']);
});

test('webhooks can be held, sent out of order and repeated', async () => {
  simulator.holdWebhooks();
  simulator.leaveProcessing();
  const { id } = await pay();
  simulator.settleIntent(id, 'succeeded');
  expect(received).toEqual([]);
  await simulator.releaseWebhooks({ newestFirst: true });
  expect(types()).toEqual(['succeeded', 'processing', 'created'].map((s) => `payment_intent.${s}`));
  await simulator.repeatWebhooks({ newIds: true });
  expect(new Set(received.map((event) => event.id)).size).toBe(6);
});

test('webhooks that were still owed are sent after a restart', async () => {
  simulator.holdWebhooks();
  await pay();
  await simulator.close();
  await start();
  await simulator.webhooksDelivered();
  expect(types()).toContain('payment_intent.succeeded');
});

test('the controls answer over HTTP', async () => {
  await fetch(`${simulator.env.STRIPE_API_URL}/controls/fail`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(['paymentIntents.create', 429]),
  });
  await expect(create()).rejects.toMatchObject({ type: 'StripeRateLimitError' });
});
