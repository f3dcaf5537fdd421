import { addExtra, checkStripe, reconcile } from '@gangway/server/testing';
import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { CARDS, FEE_ON_ALL, startStripe, useTill } from './till';

const till = useTill();

let live;
beforeAll(async () => (live = await startStripe(undefined, 'live')));
afterEach(() => live.resume());
afterAll(() => live.close());

async function reconcileAfter(minutes) {
  till.server.passSeconds(minutes * 60);
  await reconcile(till.server.portal);
}

/** A card that the account has charged, with the answer lost on its way. */
async function inDoubtAt(stripe) {
  const [lead, crew] = await till.book({ guests: 2 });
  till.useKeysOf(stripe);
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
  const [lead] = await till.book();
  const selection = await lead.start(2000);
  await lead.submit(selection, CARDS.secure);
  till.useKeysOf(live);

  await end(lead, selection);
  await lead.pay(2000);
  expect(await lead.account()).toMatchObject({ total_payment_calculed: 2000, card_payments: [] });
  expect((await lead.send('check', selection)).body.errorCode).toBe('PAYMENT_CLOSED');
});

test('a checkout that was opened with the old keys says to start again, and frees its seats', async () => {
  const [lead] = await till.book();
  const selection = await lead.hold(await addExtra(till.server, lead.booking), 2);
  till.useKeysOf(live);

  expect((await lead.submit(selection, 'pm_of_the_old_account')).body).toMatchObject({
    errorCode: 'PAYMENT_CLOSED',
    errorMessage: expect.stringContaining('start again'),
  });
  expect((await lead.extra()).booked).toBe(0);
});

test('a test charge in doubt holds nobody up after going live, and alerts nobody', async () => {
  const { lead, crew } = await inDoubtAt(till.stripe);
  till.useKeysOf(live);
  const alerts = till.watchAlerts();
  await reconcileAfter(0);

  expect((await lead.account()).checking_payment).toBe(false);
  expect((await crew.ask(2000)).status).toBe(200);
  expect(alerts()).toEqual([]);
});

test('a real charge that a wrong key cannot see is recorded once the right key is back', async () => {
  const { lead, selection } = await inDoubtAt(live);
  till.useKeysOf(till.stripe);
  const alerts = till.watchAlerts();
  await reconcileAfter(0);
  await reconcileAfter(24 * 60);

  const { errorMessage } = (await lead.send('check', selection)).body;
  expect(errorMessage).toContain('may have been charged');
  expect((await lead.account()).card_payments).toMatchObject([{ failure: errorMessage }]);
  expect(await till.activityOf(lead)).toEqual([expect.stringMatching(/€2,000.00 by Guest 1, pi_/)]);
  expect(alerts()).toEqual([expect.stringContaining(live.intents().at(-1).id)]);

  till.useKeysOf(live);
  await reconcileAfter(60);
  expect(await lead.account()).toMatchObject({ total_payment_calculed: 2000, card_payments: [] });
  expect(await lead.letters()).toEqual(['payment-receipt']);
});

test('a guest who starts again is first warned of a charge that can no longer be seen', async () => {
  const { lead } = await inDoubtAt(live);
  till.useKeysOf(till.stripe);

  expect((await lead.ask(2000)).body.errorMessage).toContain('may have been charged');
  expect((await lead.ask(2000)).status).toBe(200);
});

test('an intent that was left open is cancelled at Stripe when its key returns', async () => {
  const [lead] = await till.book();
  till.useKeysOf(live);
  const selection = await lead.start(500);
  await lead.submit(selection, CARDS.secure);
  till.useKeysOf(till.stripe);
  expect((await lead.send('release', selection)).status).toBe(200);

  till.useKeysOf(live);
  await reconcileAfter(1);
  expect(live.intents().at(-1).status).toBe('canceled');
});

test('the ledger tells test money from real, and the office takes it off after going live', async () => {
  const [lead] = await till.book({ brand: FEE_ON_ALL });
  await lead.pay(107);
  till.useKeysOf(live);
  await lead.pay(40);
  const { lines, hasLiveKeys } = await till.ledgerOf(lead);
  expect([hasLiveKeys, ...lines.map(({ isTest }) => isTest)]).toEqual([true, true, false]);
  expect((await lead.history()).map(({ is_test }) => is_test)).toEqual([true, true, false, false]);

  const reported = async () => {
    const alerts = till.watchAlerts();
    await checkStripe(till.server.portal);
    return alerts().join();
  };
  expect(await reported()).toContain(`"${lead.booking.reference}"`);

  await till.office('refunds', lead, { payment_id: lines[0].id });
  expect(await till.ledgerOf(lead)).toMatchObject({
    paid: 40,
    lines: [{ refundable: 0 }, { refundable: 40 }, { amount: -107, fee: -2.68, isTest: true }],
  });
  expect(await till.activityOf(lead)).toEqual([expect.stringMatching(/^remove-test-money: €109/)]);
  expect(await lead.letters()).toEqual(['payment-receipt', 'payment-receipt']);
  expect(await reported()).not.toContain(`"${lead.booking.reference}"`);
});

test('a test refund that was pending at going live is finished without Stripe', async () => {
  const [lead] = await till.book();
  await lead.pay(100);
  till.stripe.leaveRefundsPending();
  await till.office('refunds', lead, { payment_id: (await lead.history())[0].id });
  await till.stripe.webhooksDelivered();
  till.useKeysOf(live);

  await reconcileAfter(1);
  expect(await lead.paid()).toBe(0);
});

test('under a wrong key a real payment stays, and so does its refund that is under way', async () => {
  const [lead] = await till.book();
  till.useKeysOf(live);
  await lead.pay(100);
  const [{ id: payment_id }] = await lead.history();
  const refund = async (amount) =>
    (await till.office('refunds', lead, { payment_id, amount })).body.data;
  live.drop('refunds.create', { when: 'after' });
  await refund(30);
  till.useKeysOf(till.stripe);

  expect((await refund(50)).failure).toContain('another Stripe account');
  const alerts = till.watchAlerts();
  await reconcileAfter(1);
  expect([await lead.paid(), alerts().length]).toEqual([100, 1]);

  till.useKeysOf(live);
  await reconcileAfter(60);
  expect(await lead.paid()).toBe(70);
});
