import { GatewayRefusal, openGateway } from '@gangway/server/testing';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { randomUUID } from 'node:crypto';
import { pino } from 'pino';
import { CARDS, startStripe } from './payment-harness';

// Not STRIPE_SECRET_KEY, so that a key meant for a server is never used by accident.
const sandboxKey = process.env.GANGWAY_STRIPE_SANDBOX_KEY;
if (sandboxKey && !/^[sr]k_test_/.test(sandboxKey)) {
  throw new Error('GANGWAY_STRIPE_SANDBOX_KEY must be a test key.');
}

let simulator;
beforeAll(async () => (simulator = await startStripe()));
afterAll(() => simulator.close());

const targets = {
  'the simulator': () => ({
    secretKey: simulator.env.STRIPE_SECRET_KEY,
    apiUrl: simulator.env.STRIPE_API_URL,
  }),
  ...(sandboxKey && { "Stripe's sandbox": () => ({ secretKey: sandboxKey }) }),
};

describe.each(Object.entries(targets))('against %s', (_, settings) => {
  let gateway;
  beforeAll(() => void (gateway = openGateway(settings(), pino({ enabled: false }))));

  const create = (total = 1000, key = randomUUID()) =>
    gateway.createIntent({ attemptId: key, total, currency: 'EUR', description: 'Test' }, key);
  const cardId = async (paymentMethodId) => (await gateway.readCard({ paymentMethodId })).id;
  const confirm = async ({ id }, card) => gateway.confirm(id, randomUUID(), await cardId(card));

  test("a card's country is read from its method or its token", async () => {
    expect((await gateway.readCard({ paymentMethodId: CARDS.german })).country).toBe('DE');
    expect((await gateway.readCard({ token: 'tok_visa' })).country).toBe('US');
    await expect(cardId('pm_nothing')).rejects.toThrow(GatewayRefusal);
  });

  test('a key makes one intent, and an amount that is too small makes none', async () => {
    const key = randomUUID();
    expect((await create(1000, key)).id).toBe((await create(1000, key)).id);
    await expect(create(1)).rejects.toThrow('too small to pay by card');
  });

  test('after a decline the same intent takes another card and another total', async () => {
    const intent = await create();
    await expect(confirm(intent, CARDS.declined)).rejects.toThrow(GatewayRefusal);
    await gateway.setTotal(intent.id, 1020);
    expect((await gateway.retrieve(intent.id)).last_payment_error).toBeNull();
    expect((await confirm(intent, CARDS.american)).amount_received).toBe(1020);
  });

  test('of a charge and a cancellation, the second learns of the first', async () => {
    const [paid, waiting] = await Promise.all([create(), create()]);
    await confirm(paid, CARDS.american);
    expect((await gateway.cancel(paid.id)).status).toBe('succeeded');

    expect((await confirm(waiting, CARDS.secure)).status).toBe('requires_action');
    await gateway.cancel(waiting.id);
    expect((await confirm(waiting, CARDS.american)).status).toBe('canceled');
  });

  test('an intent of another account is missing, whatever is asked about it', async () => {
    for (const ask of [gateway.retrieve, gateway.cancel, gateway.refundsOf]) {
      await expect(ask('pi_nothing')).rejects.toMatchObject({ reason: 'missing' });
    }
  });

  test('a refund is made once for its id, can be found by it, and is capped', async () => {
    const { id } = await confirm(await create(), CARDS.american);
    const refund = randomUUID();
    await gateway.refund(id, 600, refund);
    await gateway.refund(id, 600, refund);
    expect(await gateway.refundsOf(id)).toMatchObject([{ amount: 600, metadata: { refund } }]);
    await expect(gateway.refund(id, 401, randomUUID())).rejects.toThrow(GatewayRefusal);
  });
});
