import { reconcile } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { createHmac } from 'node:crypto';
import { CARDS, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();
const CONFIRM = 'paymentIntents.confirm';
const CHECKING = { success: false, checking: true, message: 'We are checking your payment' };

async function started(amount = 2000) {
  const [lead, crew] = await harness.book({ guests: 2 });
  return { lead, crew, selection: await lead.start(amount) };
}

async function reconcileAfter(minutes) {
  harness.server.passSeconds(minutes * 60);
  await reconcile(harness.server.context);
}

test('when Stripe times out and succeeds later, the guest sees "checking" and then paid', async () => {
  const { lead, crew, selection } = await started();
  harness.stripe.stall(CONFIRM);

  expect((await lead.submit(selection)).body.data).toMatchObject(CHECKING);
  harness.server.passSeconds(5);
  expect((await lead.send('check', selection)).body.data).toMatchObject(CHECKING);
  expect((await lead.submit(selection, CARDS.british)).body.data).toMatchObject(CHECKING);
  expect((await lead.account()).checking_payment).toBe(true);
  expect((await crew.ask(1)).body.errorMessage).toContain('€2,000.00 is under way');

  harness.stripe.resume();
  expect((await lead.send('check', selection)).body.data.success).toBe(true);
  expect(harness.charged(selection)).toEqual([200_000]);
  expect(await lead.lines()).toEqual(['payment trip 2000']);
});

test.each([
  ['the browser', ({ lead, selection }) => lead.send('check', selection)],
  ['the webhook', () => harness.stripe.releaseWebhooks({ newestFirst: true })],
  ['the reconciler', () => reconcileAfter(0)],
])('a charge whose answer was lost is recorded by %s, and by nothing after', async (_, settle) => {
  const payment = await started();
  const { lead, selection } = payment;
  harness.stripe.holdWebhooks();
  harness.stripe.drop(CONFIRM, { when: 'after' });
  expect((await lead.submit(selection)).body.data).toMatchObject(CHECKING);

  await settle(payment);
  expect(await lead.paid()).toBe(2000);
  await harness.stripe.repeatWebhooks({ newIds: true });
  await reconcileAfter(20);
  expect(await lead.lines()).toEqual(['payment trip 2000']);
  expect(await lead.mails()).toEqual(['payment-receipt']);
});

test('a charge that never reached Stripe is cancelled there before it is released', async () => {
  const { lead, crew, selection } = await started();
  harness.stripe.fail(CONFIRM, 500);
  expect((await lead.submit(selection)).body.data).toMatchObject(CHECKING);

  harness.stripe.drop('paymentIntents.cancel');
  await reconcileAfter(30);
  expect((await crew.account()).pending_by_others).toBe(2000);
  expect((await lead.ask(2000)).body.errorMessage).toContain('checking your earlier payment');

  harness.stripe.resume();
  await reconcileAfter(0);
  expect(harness.intentsOf(selection)).toMatchObject([{ status: 'canceled' }]);
  expect((await lead.send('check', selection)).body.errorCode).toBe('PAYMENT_CLOSED');
  expect(harness.charged(await crew.pay(2000))).toEqual([200_000]);
});

test.each([
  [CARDS.declined, { message: 'Your card was declined.' }],
  [CARDS.secure, { need_confirmation: true }],
])('a guest who is checking learns what else became of their card (%s)', async (card, news) => {
  const { lead, selection } = await started();
  harness.stripe.holdWebhooks();
  harness.stripe.drop(CONFIRM, { when: 'after' });
  expect((await lead.submit(selection, card)).body.data).toMatchObject(CHECKING);

  expect((await lead.send('check', selection)).body.data).toMatchObject(news);
});

test.each(['paymentMethods.retrieve', 'paymentIntents.create'])(
  'an outage at %s charges nothing, and the guest can pay when it is over',
  async (operation) => {
    const { lead, selection } = await started();
    harness.stripe.fail(operation, 500);
    expect((await lead.submit(selection)).body.data.message).toContain('unable to process');

    harness.stripe.resume();
    await lead.submit(selection);
    expect(harness.charged(selection)).toEqual([200_000]);
  },
);

test('a guest who starts again is stopped if their earlier payment went through', async () => {
  const { lead, selection } = await started(500);
  harness.stripe.holdWebhooks();
  harness.stripe.drop(CONFIRM, { when: 'after' });
  await lead.submit(selection);
  harness.stripe.stall('paymentIntents.cancel');
  const again = lead.ask(500);
  await harness.stripe.stalled('paymentIntents.cancel');
  harness.stripe.resume();

  expect((await again).body.errorMessage).toContain('€500.00 has just gone through');
  expect(await lead.paid()).toBe(500);
});

test.each([
  ['15 minutes', () => reconcileAfter(1)],
  ['their next attempt', ({ lead }) => lead.start(10)],
  ['backing out', ({ lead, selection }) => lead.send('release', selection)],
])("a guest's unfinished 3D Secure counts against the balance until %s", async (_, release) => {
  const payment = await started(1500);
  const { lead, crew, selection } = payment;
  await lead.submit(selection, CARDS.secure);
  await reconcileAfter(14);
  expect((await crew.ask(501)).body.errorMessage).toContain('leaves €500.00 to pay');

  await release(payment);
  expect(harness.intentsOf(selection)).toMatchObject([{ status: 'canceled' }]);
  expect((await lead.submit(selection)).body.errorCode).toBe('PAYMENT_CLOSED');
  expect((await crew.ask(2000)).status).toBe(200);
});

test('a guest who backs out while the charge is on its way is not charged', async () => {
  const { lead, selection } = await started();
  harness.stripe.stall(CONFIRM);
  const submitted = lead.submit(selection);
  await harness.stripe.stalled(CONFIRM);
  expect((await lead.send('release', selection)).body).toEqual({ result: 1 });

  harness.stripe.resume();
  expect((await submitted).body.errorCode).toBe('PAYMENT_CLOSED');
  expect(harness.charged(selection)).toEqual([]);
});

test('a second card is not turned away by late news of the first', async () => {
  const { lead, selection } = await started();
  await lead.submit(selection, CARDS.secure);
  harness.stripe.stall('paymentMethods.retrieve');
  const second = lead.submit(selection);
  await harness.stripe.stalled('paymentMethods.retrieve');
  harness.stripe.authenticate(harness.intentsOf(selection)[0].id, 'fail');
  await harness.stripe.webhooksDelivered();

  harness.stripe.resume();
  expect((await second).body.data.success).toBe(true);
});

test('a forged, altered or old webhook is refused, and a signed one is not taken at its word', async () => {
  const { lead, selection } = await started();
  await lead.submit(selection, CARDS.secure);
  const object = {
    ...harness.intentsOf(selection)[0],
    status: 'succeeded',
    amount_received: 200_000,
  };
  const event = { object: 'event', type: 'payment_intent.succeeded', data: { object } };
  const secret = harness.stripe.env.STRIPE_WEBHOOK_SECRET;
  const now = Math.floor(Date.now() / 1000);
  const sign = (key, time, body) => {
    const hmac = createHmac('sha256', key).update(`${time}.${JSON.stringify(body)}`);
    return { 'stripe-signature': `t=${time},v1=${hmac.digest('hex')}` };
  };
  const post = async (headers) =>
    (await harness.server.call('POST /v2/stripe/webhook', { body: event, headers })).status;

  expect(await post({})).toBe(400);
  expect(await post(sign('whsec_guess', now, event))).toBe(400);
  expect(await post(sign(secret, now, { ...event, type: 'other' }))).toBe(400);
  expect(await post(sign(secret, now - 400, event))).toBe(400);
  expect(await post(sign(secret, now, event))).toBe(200);
  expect(await lead.lines()).toEqual([]);
});

test('a dispute is noted on the booking once, and moves no money', async () => {
  const [lead] = await harness.book();
  harness.stripe.dispute(harness.intentsOf(await lead.pay(100))[0].id);
  await harness.stripe.repeatWebhooks({ newIds: true });

  expect(await harness.activityOf(lead)).toEqual(['dispute: €100.00, fraudulent: needs response']);
  expect(await lead.paid()).toBe(100);
});

test('a disputed payment cannot be refunded as well', async () => {
  const [lead] = await harness.book();
  harness.stripe.dispute(harness.intentsOf(await lead.pay(100))[0].id);
  const [{ id: payment_id }] = await lead.history();

  const { data } = (await harness.office('refunds', lead, { payment_id })).body;
  expect(data).toMatchObject({
    status: 'failed',
    failure: expect.stringContaining('charged back'),
  });
  expect(await lead.paid()).toBe(100);
});

test('a second card that cannot be read does not revive the first', async () => {
  const { lead, selection } = await started();
  await lead.submit(selection, CARDS.secure);
  harness.stripe.authenticate(harness.intentsOf(selection)[0].id);

  expect((await lead.submit(selection, 'pm_unknown')).body).toMatchObject({
    errorCode: 'CARD_DECLINED',
    errorMessage: expect.stringContaining('could not read'),
  });
  expect((await lead.send('check', selection)).body.errorCode).toBe('CARD_DECLINED');
  expect(harness.charged(selection)).toEqual([]);
  expect((await lead.submit(selection)).body.data.success).toBe(true);
});

test('after 20 declines a guest must wait an hour, and paying in between clears none', async () => {
  const [lead, crew] = await harness.book({ guests: 2 });
  const decline = async (times) => {
    const selection = await lead.start(1);
    for (let i = 0; i < times; i++) {
      const { body } = await lead.submit(selection, CARDS.declined);
      expect(body.errorMessage).toBe('Your card was declined.');
    }
  };
  await decline(19);
  await lead.pay(1);
  await decline(1);

  const selection = await lead.start(5);
  expect((await lead.submit(selection)).body.errorMessage).toContain('wait an hour');
  expect(harness.intentsOf(selection)).toEqual([]);
  expect(harness.charged(await crew.pay(1999 - 5))).toEqual([199_400]);
  harness.server.passSeconds(60 * 60);
  expect(harness.charged(await lead.pay(5))).toEqual([500]);
});

test('a remainder that no card can pay is named, with the way to pay it', async () => {
  const [lead] = await harness.book({ paid: 199_980 });
  for (const amount of [0.2, 0.5]) {
    expect((await lead.ask(amount)).body.errorMessage).toMatch(/€0.20 .* €0.50.* bank transfer/);
  }
});
