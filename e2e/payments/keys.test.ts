import { addExtra, checkStripe, reconcile, tokenOf } from '@gangway/server/testing';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { CARDS, FEE_ON_ALL, startStripe, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

let live;
beforeAll(async () => (live = await startStripe(undefined, 'live')));
afterEach(() => live.resume());
afterAll(() => live.close());

async function reconcileAfter(minutes) {
  harness.server.passSeconds(minutes * 60);
  await reconcile(harness.server.context);
}

/** A card that the account has charged, with the answer lost on its way. */
async function inDoubtAt(stripe) {
  const [lead, crew] = await harness.book({ guests: 2 });
  harness.useKeysOf(stripe);
  stripe.holdWebhooks();
  stripe.drop('paymentIntents.confirm', { when: 'after' });
  const selection = await lead.start(2000);
  expect((await lead.submit(selection)).body.data.checking).toBe(true);
  stripe.resume();
  return { lead, crew, selection };
}

test.each([
  ['starting again', () => undefined],
  ['backing out', (lead, selection) => lead.send('release', selection)],
  ['another card', (lead, selection) => lead.submit(selection)],
  ['the reconciler', () => reconcileAfter(15)],
])('after going live, %s ends a test card that was left at 3D Secure', async (_, end) => {
  const [lead] = await harness.book();
  const selection = await lead.start(2000);
  await lead.submit(selection, CARDS.secure);
  harness.useKeysOf(live);

  await end(lead, selection);
  await lead.pay(2000);
  expect(await lead.account()).toMatchObject({ total_payment_calculed: 2000, card_payments: [] });
  expect((await lead.send('check', selection)).body.errorCode).toBe('PAYMENT_CLOSED');
});

test('a checkout that was opened with the old keys says to start again, and frees its seats', async () => {
  const [lead] = await harness.book();
  const selection = await lead.hold(await addExtra(harness.server, lead.booking), 2);
  harness.useKeysOf(live);

  expect((await lead.submit(selection, 'pm_of_the_old_account')).body).toMatchObject({
    errorCode: 'PAYMENT_CLOSED',
    errorMessage: expect.stringContaining('start again'),
  });
  expect((await lead.extra()).booked).toBe(0);
});

test('a test charge in doubt holds nobody up after going live, and alerts nobody', async () => {
  const { lead, crew } = await inDoubtAt(harness.stripe);
  harness.useKeysOf(live);
  const alerts = harness.watchAlerts();
  await reconcileAfter(0);

  expect((await lead.account()).checking_payment).toBe(false);
  expect((await crew.ask(2000)).status).toBe(200);
  expect(alerts()).toEqual([]);
});

test('a real charge that a wrong key cannot see is recorded once the right key is back', async () => {
  const { lead, selection } = await inDoubtAt(live);
  harness.useKeysOf(harness.stripe);
  const alerts = harness.watchAlerts();
  await reconcileAfter(0);
  await reconcileAfter(24 * 60);

  const { errorMessage } = (await lead.send('check', selection)).body;
  expect(errorMessage).toContain('may have been charged');
  expect((await lead.account()).card_payments).toMatchObject([{ failure: errorMessage }]);
  // An older shell knows this failure by its English, and leaves the header to the browser.
  const { body } = await harness.server.call(`GET /v2/gv/booking/${lead.booking.reference}`, {
    token: await tokenOf(harness.server, lead.user),
    headers: { 'accept-language': 'de' },
  });
  expect(body.data.guestBooking.booking.card_payments).toMatchObject([
    { failure: errorMessage, has_no_result: true },
  ]);
  expect(await harness.activityOf(lead)).toEqual([
    expect.stringMatching(/€2,000.00 by Guest 1, pi_/),
  ]);
  expect(alerts()).toEqual([expect.stringContaining(live.intents().at(-1).id)]);

  harness.useKeysOf(live);
  await reconcileAfter(60);
  expect(await lead.account()).toMatchObject({ total_payment_calculed: 2000, card_payments: [] });
  expect(await lead.mails()).toEqual(['payment-receipt']);
});

test('a guest who starts again is first warned of a charge that can no longer be seen', async () => {
  const { lead } = await inDoubtAt(live);
  harness.useKeysOf(harness.stripe);

  expect((await lead.ask(2000)).body.errorMessage).toContain('may have been charged');
  expect((await lead.ask(2000)).status).toBe(200);
});

test('an intent that was left open is cancelled at Stripe when its key returns', async () => {
  const [lead] = await harness.book();
  harness.useKeysOf(live);
  const selection = await lead.start(500);
  await lead.submit(selection, CARDS.secure);
  harness.useKeysOf(harness.stripe);
  expect((await lead.send('release', selection)).status).toBe(200);

  harness.useKeysOf(live);
  await reconcileAfter(1);
  expect(live.intents().at(-1).status).toBe('canceled');
});

test('the ledger tells test money from real, and the office takes it off after going live', async () => {
  const [lead] = await harness.book({ brand: FEE_ON_ALL });
  await lead.pay(107);
  harness.useKeysOf(live);
  await lead.pay(40);
  const { lines, hasLiveKeys } = await harness.ledgerOf(lead);
  expect([hasLiveKeys, ...lines.map(({ isTest }) => isTest)]).toEqual([true, true, false]);
  expect((await lead.history()).map(({ is_test }) => is_test)).toEqual([true, true, false, false]);

  const reported = async () => {
    const alerts = harness.watchAlerts();
    await checkStripe(harness.server.context);
    return alerts().join();
  };
  expect(await reported()).toContain(`"${lead.booking.reference}"`);

  await harness.office('refunds', lead, { payment_id: lines[0].id });
  expect(await harness.ledgerOf(lead)).toMatchObject({
    paid: 40,
    lines: [{ refundable: 0 }, { refundable: 40 }, { amount: -107, fee: -2.68, isTest: true }],
  });
  expect(await harness.activityOf(lead)).toEqual([
    expect.stringMatching(/^remove-test-money: €109/),
  ]);
  expect(await lead.mails()).toEqual(['payment-receipt', 'payment-receipt']);
  expect(await reported()).not.toContain(`"${lead.booking.reference}"`);
});

test('a test refund that was pending at going live is finished without Stripe', async () => {
  const [lead] = await harness.book();
  await lead.pay(100);
  harness.stripe.leaveRefundsPending();
  await harness.office('refunds', lead, { payment_id: (await lead.history())[0].id });
  await harness.stripe.webhooksDelivered();
  harness.useKeysOf(live);

  await reconcileAfter(1);
  expect(await lead.paid()).toBe(0);
});

test('under a wrong key a real payment stays, and so does its refund that is under way', async () => {
  const [lead] = await harness.book();
  harness.useKeysOf(live);
  await lead.pay(100);
  const [{ id: payment_id }] = await lead.history();
  const refund = async (amount) =>
    (await harness.office('refunds', lead, { payment_id, amount })).body.data;
  live.drop('refunds.create', { when: 'after' });
  await refund(30);
  harness.useKeysOf(harness.stripe);

  expect((await refund(50)).failure).toContain('another Stripe account');
  const alerts = harness.watchAlerts();
  await reconcileAfter(1);
  expect([await lead.paid(), alerts().length]).toEqual([100, 1]);

  harness.useKeysOf(live);
  await reconcileAfter(60);
  expect(await lead.paid()).toBe(70);
});
