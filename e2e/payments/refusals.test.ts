import { checkStripe, reconcile } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

async function paid() {
  const [lead] = await harness.book();
  const selection = await lead.pay(100);
  const [{ id: payment_id }] = await lead.history();
  await harness.stripe.webhooksDelivered();
  // The reconciler alone then moves a refund on.
  harness.stripe.holdWebhooks();
  return {
    lead,
    refund: async () => (await harness.office('refunds', lead, { payment_id })).body.data,
    atStripe: () => harness.refundsOf(selection),
    statuses: async () =>
      (await harness.ledgerOf(lead)).lines[0].refunds.map(({ status }) => status),
  };
}

async function reconcileAfter(minutes) {
  harness.server.passSeconds(minutes * 60);
  await reconcile(harness.server.context);
}

async function activityInWords({ booking }) {
  const token = harness.server.adminToken;
  const { body } = await harness.server.call(`GET /v2/office/bookings/${booking.reference}`, {
    token,
  });
  const sincePayment = body.data.activity.entries.slice(0, -1);
  return sincePayment.map(({ summary }) => summary).reverse();
}

test.each([
  ['paymentMethods.retrieve', 401, 'not available', 1],
  ['paymentIntents.create', 400, 'unable to process', 1],
  ['paymentIntents.create', 403, 'not available', 1],
  ['paymentIntents.confirm', 401, 'not available', 1],
  ['paymentIntents.confirm', 403, 'not available', 1],
  ['paymentIntents.confirm', 429, 'busy', 0],
])('when %s gets a %i, the guest is told at once', async (operation, status, words, errors) => {
  const [lead, crew] = await harness.book({ guests: 2 });
  const selection = await lead.start(500);
  const alerts = harness.watchAlerts();
  harness.stripe.fail(operation, status);

  expect((await lead.submit(selection)).body).toMatchObject({
    errorCode: 'CARD_DECLINED',
    errorMessage: expect.stringContaining(words),
  });
  expect((await crew.account()).pending_by_others).toBe(0);
  expect(alerts()).toHaveLength(errors);

  harness.stripe.resume();
  await lead.submit(selection);
  expect(harness.charged(selection)).toEqual([50_000]);
});

test('a charge that Stripe will not report on is checked, and not called declined', async () => {
  const [lead] = await harness.book();
  const selection = await lead.start(500);
  harness.stripe.holdWebhooks();
  harness.stripe.fail('paymentIntents.confirm', 429, { when: 'after' });
  harness.stripe.fail('paymentIntents.retrieve', 429);
  await lead.submit(selection);
  expect((await lead.account()).checking_payment).toBe(true);

  harness.stripe.resume();
  await reconcileAfter(30);
  expect(await lead.paid()).toBe(500);
});

test('ops hear of a revoked key before any guest meets it', async () => {
  const alerts = harness.watchAlerts();
  await checkStripe(harness.server.context);
  expect(alerts()).toEqual([]);

  harness.stripe.revokeKey();
  await checkStripe(harness.server.context);
  expect(alerts()).toEqual([expect.stringContaining('STRIPE_SECRET_KEY')]);
});

test('a charge in doubt outlasts a revoked key, and is recorded with the next', async () => {
  const [lead] = await harness.book();
  harness.stripe.holdWebhooks();
  harness.stripe.drop('paymentIntents.confirm', { when: 'after' });
  await lead.submit(await lead.start(500));
  harness.stripe.revokeKey();
  await reconcileAfter(30);
  expect((await lead.account()).checking_payment).toBe(true);

  harness.stripe.resume();
  await reconcileAfter(0);
  expect(await lead.paid()).toBe(500);
});

test.each([
  ['refunds.list', 400, 'told to answer 400'],
  ['refunds.list', 401, 'secret key'],
  ['refunds.create', 400, 'told to answer 400'],
  ['refunds.create', 403, 'secret key'],
])('when %s gets a %i, the refund fails and Activity says so', async (operation, status, cause) => {
  const { lead, refund, atStripe } = await paid();
  harness.stripe.fail(operation, status);
  expect(await refund()).toMatchObject({
    status: 'failed',
    failure: expect.stringContaining(cause),
  });
  expect(await activityInWords(lead)).toEqual(['Asked for a refund', 'Refused a refund']);

  harness.stripe.resume();
  await reconcileAfter(60);
  expect(atStripe()).toEqual([]);
  expect((await refund()).status).toBe('succeeded');
  expect((await activityInWords(lead)).slice(2)).toEqual([
    'Asked for a refund',
    'Refunded a payment',
  ]);
});

test('a refund that meets the rate limit is sent later', async () => {
  const { lead, refund, atStripe } = await paid();
  harness.stripe.fail('refunds.create', 429);
  expect((await refund()).status).toBe('pending');
  expect(await activityInWords(lead)).toEqual(['Asked for a refund']);

  harness.stripe.resume();
  await reconcileAfter(1);
  expect([atStripe().length, await lead.paid()]).toEqual([1, 0]);
});

test('a refund that Stripe may have made is not given up for a bad key', async () => {
  const { lead, refund, atStripe, statuses } = await paid();
  harness.stripe.drop('refunds.create', { when: 'after' });
  await refund();
  harness.stripe.revokeKey();
  const alerts = harness.watchAlerts();
  await reconcileAfter(1);
  expect([await statuses(), alerts().length]).toEqual([['pending'], 1]);

  harness.stripe.resume();
  await reconcileAfter(60);
  expect([atStripe().length, await lead.paid()]).toEqual([1, 0]);
});

test('a refund that Stripe has after all is recorded at once, though it had been refused', async () => {
  const { lead, refund, statuses } = await paid();
  // As when the SDK's first try is cut off, and only its second is answered.
  harness.stripe.fail('refunds.create', 401, { when: 'after' });
  expect((await refund()).status).toBe('succeeded');
  expect([await statuses(), await lead.paid()]).toEqual([['succeeded'], 0]);
});

test.each([
  [10, 10],
  [3 * 24 * 60, 60],
])('a refund pending for %i minutes is next asked about after %i', async (age, wait) => {
  const { refund, atStripe, statuses } = await paid();
  harness.stripe.leaveRefundsPending();
  await refund();
  await reconcileAfter(age);
  harness.stripe.settleRefund(atStripe()[0].id, 'succeeded');

  await reconcileAfter(wait - 1);
  expect(await statuses()).toEqual(['pending']);
  await reconcileAfter(1);
  expect(await statuses()).toEqual(['succeeded']);
});
