import { expect, test } from '@jest/globals';
import { CARDS, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

const DEPOSIT = { choice: 'deposit', paidByViewer: 0 };
const SHARE = { choice: 'share', paidByViewer: 0 };
const EVERYTHING = { choice: 'everything', paidByViewer: 0 };

const refusal = ({ status, body }) => `${status} ${body.errorCode}: ${body.errorMessage}`;

test('the second of two guests at the card form for the deposit is told, and not charged', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const [first, second] = [await lead.start(500, DEPOSIT), await friend.start(500, DEPOSIT)];
  await lead.submit(first);

  expect(refusal(await friend.submit(second))).toBe(
    '400 PAYMENT_CLOSED: The deposit has now been paid. Nothing was charged.',
  );
  expect(refusal(await friend.ask(500, DEPOSIT))).toBe(
    '409 CHOICE_OUTDATED: The deposit has now been paid.',
  );
  expect(harness.charged(first, second)).toEqual([50_000]);
  expect(harness.intentsOf(second)).toEqual([]);
});

test('a deposit that another card is paying is not taken twice', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const [first, second] = [await lead.start(500, DEPOSIT), await friend.start(500, DEPOSIT)];
  await lead.submit(first, CARDS.secure);

  expect(refusal(await friend.submit(second))).toMatch(/Another guest is paying the deposit/);
  expect(harness.intentsOf(second)).toEqual([]);
});

test.each([
  [DEPOSIT, 500, 'What is left of the deposit is now €400.00, not €500.00.'],
  [EVERYTHING, 2000, 'What is left to pay is now €1,900.00, not €2,000.00.'],
])('%j is asked again once a friend has paid a part of it', async (seen, amount, reason) => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const selection = await lead.start(amount, seen);
  await friend.pay(100);

  expect(refusal(await lead.ask(amount, seen))).toBe(`409 CHOICE_OUTDATED: ${reason}`);
  expect(refusal(await lead.submit(selection))).toContain(reason);
  expect(await lead.paid()).toBe(100);
});

test('a share is asked again once a friend has paid into it', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const selection = await lead.start(1000, SHARE);
  await friend.pay(1200);
  expect(refusal(await lead.submit(selection))).toContain('Your share is now €800.00, not');
});

test('two friends pay their shares, though the first leaves exactly the second', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const [first, second] = [await lead.start(1000, SHARE), await friend.start(1000, SHARE)];
  await lead.submit(first);
  await friend.submit(second);
  expect(await lead.paid()).toBe(2000);
});

test('a payer whose own payment has landed since they looked is told so', async () => {
  const [lead] = await harness.book();
  const seen = { paidByViewer: 0 };
  const [first, otherTab] = [await lead.start(100, seen), await lead.start(100, seen)];
  await lead.submit(first);

  const reason = 'Your earlier payment of €100.00 has just gone through';
  expect(refusal(await lead.submit(otherTab))).toContain(`400 PAYMENT_CLOSED: ${reason}`);
  expect(refusal(await lead.ask(100, seen))).toContain(`409 CHOICE_OUTDATED: ${reason}`);
  await lead.submit(await lead.start(100, { paidByViewer: 100 }));
  expect(await lead.paid()).toBe(200);
});

test("a card is not taken while its payer's other one is being checked", async () => {
  const [lead] = await harness.book();
  const seen = { paidByViewer: 0 };
  const [first, otherTab] = [await lead.start(100, seen), await lead.start(100, seen)];
  harness.stripe.leaveProcessing();
  await lead.submit(first);

  expect(refusal(await lead.submit(otherTab))).toContain('We are checking your earlier payment');
  expect(harness.intentsOf(otherTab)).toEqual([]);
});

test('a deposit at 3D Secure is not undone by a friend who pays the rest meanwhile', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const selection = await lead.start(500, DEPOSIT);
  await lead.submit(selection, CARDS.secure);
  await friend.submit(await friend.start(1500, EVERYTHING));

  const [{ id: paymentIntentId }] = harness.intentsOf(selection);
  harness.stripe.authenticate(paymentIntentId);
  await lead.send('intent-confirm', selection, { paymentIntentId });
  expect(await lead.paid()).toBe(2000);
});

test('callers that say nothing of what they saw are held only to what remains', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const [first, second] = [await lead.start(500), await friend.start(500)];
  await lead.submit(first);
  await friend.submit(second);
  await lead.pay(500);
  expect(await lead.paid()).toBe(1500);
});

test.each([{ choice: 'half' }, { paidByViewer: '0' }, { paidByViewer: 1e300 }])(
  '%j is refused by name',
  async (seen) => {
    const [lead] = await harness.book();
    const { status, body } = await lead.ask(500, seen);
    expect([status, body.messages[0].field]).toEqual([400, Object.keys(seen)[0]]);
  },
);
