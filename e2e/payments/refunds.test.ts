import { reconcile } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { FEE_ON_ALL, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

/** 107.00 and a fee of 2.68, by card. */
async function paid() {
  const [lead] = await harness.book({ brand: FEE_ON_ALL });
  const selection = await lead.pay(107);
  const [{ id: payment_id }] = await lead.history();
  const refund = (amount, key) => harness.office('refunds', lead, { payment_id, amount }, key);
  const sums = () => harness.refundsOf(selection).map(({ amount }) => amount);
  const settle = (outcome) => {
    harness.stripe.settleRefund(harness.refundsOf(selection)[0].id, outcome);
    return harness.stripe.webhooksDelivered();
  };
  return { lead, selection, refund, sums, settle };
}

test('the office records a transfer once, however often it sends it', async () => {
  const [lead] = await harness.book();
  const transfer = {
    amount: 100.5,
    method: 'Wire',
    payment_date: '2028-01-08',
    description: 'Ref 7',
  };
  const first = await harness.office('payments', lead, transfer, 'key');

  expect((await harness.office('payments', lead, transfer, 'key')).body).toEqual(first.body);
  expect((await harness.office('payments', lead, { ...transfer, amount: 9 }, 'key')).status).toBe(
    409,
  );
  expect(await lead.history()).toMatchObject([{ ...transfer, paid_by: 'Guest 1' }]);
  expect(await harness.activityOf(lead)).toEqual(['payment: €100.50, Wire']);
  expect(await lead.mails()).toEqual(['payment-receipt']);
});

test.each([
  [{ amount: 0 }, 'above zero'],
  [{ amount: -1 }, 'above zero'],
  [{ amount: 1.001 }, 'decimals'],
  [{ amount: 1, payment_date: '2028-02-30' }, 'valid date'],
  [{ amount: 1, payment_date: '2028-03-01' }, 'in the future'],
  [{ amount: 1, payer_id: 99_999 }, 'no passenger'],
])('a transfer of %j is refused', async (transfer, cause) => {
  const [lead] = await harness.book();
  expect((await harness.office('payments', lead, transfer)).body.errorMessage).toContain(cause);
  expect(await lead.lines()).toEqual([]);
});

test('a cost of 500, received twice and refunded once, is still fully paid', async () => {
  const [lead] = await harness.book({ booking: { total: 50_000 } });
  await lead.pay(500);
  await harness.office('payments', lead, { amount: 500 }, '');
  expect((await lead.account()).amountRemaining).toBe(-500);

  const [card, transfer] = await lead.history();
  await harness.office('refunds', lead, { payment_id: card.id });
  expect(await lead.account()).toMatchObject({ amountRemaining: 0, payment_status: 0 });

  const atStripe = harness.stripe.refunds().length;
  await harness.office('refunds', lead, { payment_id: transfer.id, amount: 20 });
  expect([await lead.paid(), harness.stripe.refunds().length]).toEqual([480, atStripe]);
});

test('refunds return the fee in proportion, once each, up to what was paid', async () => {
  const { lead, refund, sums } = await paid();
  await harness.server.relay.nextTo(lead.user.email);

  const first = await refund(50, 'key');
  expect(first.body.data).toMatchObject({ amount: 50, fee: 1.25, status: 'succeeded' });
  expect((await refund(50, 'key')).body).toEqual(first.body);
  expect((await harness.server.relay.nextTo(lead.user.email)).text).toContain(
    'Total refund: €51.25',
  );
  expect((await refund(40, 'key')).status).toBe(409);
  expect((await refund(57.01)).body.errorMessage).toContain('Only €57.00');
  await refund();
  expect((await refund(1)).body.errorMessage).toContain('already been refunded');

  await harness.stripe.repeatWebhooks({ newIds: true });
  expect(sums()).toEqual([5125, 5843]);
  expect(await lead.paid()).toBe(0);
  expect(await lead.mails()).toEqual(['payment-receipt', 'refund-notice', 'refund-notice']);
  expect((await harness.activityOf(lead)).map((entry) => entry.split(' of ')[0])).toEqual([
    'refund-requested: €51.25',
    'refund: €51.25',
    'refund-requested: €58.43',
    'refund: €58.43',
  ]);
});

test("a refund needs an admin, a key, and one of the booking's own payments", async () => {
  const { lead, refund, sums } = await paid();
  const [other] = await harness.book();
  const [{ id: payment_id }, feeLine] = await lead.history();
  const path = `/v2/office/bookings/${lead.booking.reference}`;

  expect((await refund(1, '')).body.errorMessage).toContain('Idempotency-Key');
  expect((await harness.office('refunds', other, { payment_id })).status).toBe(404);
  expect((await harness.office('refunds', lead, { payment_id: feeLine.id })).status).toBe(400);
  expect((await lead.call(`POST ${path}/refunds`, { payment_id })).status).toBe(403);
  expect((await lead.call(`POST ${path}/payments`, { amount: 1 })).status).toBe(403);
  expect(sums()).toEqual([]);
});

test('a pending refund counts against the cap, and can be made again if it fails', async () => {
  const { lead, refund, settle } = await paid();
  harness.stripe.leaveRefundsPending();
  expect((await refund(100)).body.data.status).toBe('pending');
  expect((await refund(8)).body.errorMessage).toContain('Only €7.00');

  await settle('failed');
  expect(await lead.paid()).toBe(107);
  expect((await harness.activityOf(lead)).at(-1)).toContain('refund-failed: €102.50');
  expect((await refund()).body.data).toMatchObject({ amount: 107, fee: 2.68 });
});

test('a refund that the bank sends back is reversed in the ledger, and the guest is told', async () => {
  const { lead, refund, settle } = await paid();
  harness.stripe.leaveRefundsPending();
  await refund();
  await settle('succeeded');
  expect(await lead.paid()).toBe(0);

  await settle('failed');
  expect((await lead.lines()).slice(-2)).toEqual(['reversal trip 107', 'reversal fee 2.68']);
  const mails = await Promise.all(
    [1, 2, 3].map(() => harness.server.relay.nextTo(lead.user.email)),
  );
  expect(mails.map(({ subject }) => subject).join()).toContain('could not complete your refund');
});

test.each(['before', 'after'])('a refund cut off %s Stripe acted is made once', async (when) => {
  const { lead, refund, sums } = await paid();
  harness.stripe.holdWebhooks();
  harness.stripe.drop('refunds.create', { when });
  expect((await refund()).body.data.status).toBe('pending');

  harness.stripe.resume();
  await reconcile(harness.server.context);
  expect([sums(), await lead.paid()]).toEqual([[10_968], 0]);
});

test("a refund made in Stripe's dashboard reaches the booking", async () => {
  const { lead, selection, refund } = await paid();
  const { STRIPE_API_URL: url, STRIPE_SECRET_KEY: key } = harness.stripe.env;
  harness.stripe.holdWebhooks();
  await fetch(`${url}/v1/refunds`, {
    method: 'POST',
    headers: { authorization: `Bearer ${key}` },
    body: new URLSearchParams({
      payment_intent: harness.intentsOf(selection)[0].id,
      amount: '5125',
    }),
  });

  await harness.stripe.repeatWebhooks();
  expect((await lead.lines()).slice(2)).toEqual(['refund trip -50', 'refund fee -1.25']);
  expect((await refund()).body.data).toMatchObject({ amount: 57, fee: 1.43 });
});
