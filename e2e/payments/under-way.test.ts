import { addExtra, reconcile, TEST_START_TIME } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { addMinutes } from 'date-fns';
import { CARDS, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

const shownTo = async (guest) => (await guest.account()).card_payments;

async function failLate(guest, amount = 500) {
  harness.stripe.leaveProcessing();
  const selection = await guest.pay(amount);
  harness.stripe.leaveProcessing(false);
  harness.stripe.settleIntent(harness.intentsOf(selection)[0].id, 'failed');
  await Promise.all([reconcile(harness.server.context), reconcile(harness.server.context)]);
  return selection;
}

test('the others see who is at 3D Secure and until when, and the payer can cancel', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const selection = await friend.pay(2000, CARDS.secure);
  const payment = {
    state: 'authenticating',
    paid_by: 'Guest 2',
    amount: 2000,
    service_date_id: null,
    until: addMinutes(TEST_START_TIME, 15).toISOString(),
  };
  expect(await shownTo(lead)).toMatchObject([{ ...payment, transaction: null }]);
  expect(await shownTo(friend)).toMatchObject([{ ...payment, transaction: selection.transaction }]);

  await friend.send('release', selection);
  expect([await shownTo(lead), await shownTo(friend)]).toEqual([[], []]);
  expect(await friend.mails()).toEqual([]);
});

test('a payment for an extra names it, and takes nothing off what others can pay', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const dateId = await addExtra(harness.server, lead.booking);
  harness.stripe.leaveProcessing();
  await friend.submit(await friend.hold(dateId, 2));

  expect(await lead.account()).toMatchObject({
    pending_by_others: 0,
    card_payments: [{ state: 'checking', amount: 90, service_date_id: dateId, until: null }],
  });
});

test('a late failure is mailed once, and shown to its payer alone until they have seen it', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const selection = await failLate(friend);

  expect(await shownTo(lead)).toEqual([]);
  expect(await friend.account()).toMatchObject({
    checking_payment: false,
    card_payments: [{ state: 'failed', amount: 500, failure: expect.stringContaining('card') }],
  });
  expect(await friend.mails()).toEqual(['payment-failed']);
  const mail = await harness.server.relay.nextTo(friend.user.email);
  expect(mail.subject).toContain('did not go through');
  expect(mail.text).toContain('€500.00');

  expect((await friend.send('release', selection)).status).toBe(200);
  expect(await shownTo(friend)).toEqual([]);
});

test('a late failure is no longer shown once its payer starts again', async () => {
  const [lead] = await harness.book();
  await failLate(lead);
  await lead.start(500);
  expect(await shownTo(lead)).toEqual([]);
});

test('a payer is told when 3D Secure lapses, but not again of a decline that they saw', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  await lead.submit(await lead.start(100), CARDS.declined);
  await friend.pay(100, CARDS.secure);
  harness.server.setTime(addMinutes(TEST_START_TIME, 15));
  await reconcile(harness.server.context);

  expect([await shownTo(lead), await lead.mails()]).toEqual([[], []]);
  expect(await shownTo(friend)).toMatchObject([{ state: 'failed' }]);
  expect(await friend.mails()).toEqual(['payment-failed']);
});
