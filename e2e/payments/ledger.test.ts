import { addExtra, addUser } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { FEE_ON_ALL, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

const VOUCHER = { voucherAmount: 30_000, voucherExpires: '2028-06-30', isOnHold: true };

const causeOf = async (call) => (await call).body.errorMessage;
const idOf = async (call) => (await call).body.data.id;
const reverse = (guest, lineId, key?) => harness.office('reversals', guest, { lineId }, key);
const apply = (to, holder, key?) =>
  harness.office('vouchers', to, { from: holder.booking.reference }, key);

test('a voucher pays for its own trip once, and is then no longer offered to the guest', async () => {
  const [lead] = await harness.book({ booking: VOUCHER });
  const { reference } = lead.booking;
  expect((await lead.account()).total_voucher).toBe(300);

  const first = await harness.office('vouchers', lead, {}, 'key');
  expect((await harness.office('vouchers', lead, {}, 'key')).body).toEqual(first.body);
  expect(await causeOf(apply(lead, lead))).toContain('has already been applied');

  expect(await lead.history()).toMatchObject([
    { kind: 'voucher', amount: 300, description: `Travel credit from ${reference}` },
  ]);
  expect(await lead.account()).toMatchObject({ total_voucher: 0, total_payment_calculed: 300 });
  expect(await harness.activityOf(lead)).toEqual([
    `voucher: €300.00 from ${reference} to ${reference}`,
  ]);
  expect(await lead.mails()).toEqual(['payment-receipt']);
  const refund = harness.office('refunds', lead, { payment_id: first.body.data.id });
  expect(await causeOf(refund)).toContain('A voucher is not refunded');
});

test("a voucher moves to the lead's other trip, and comes back when that is reversed", async () => {
  const [holder] = await harness.book({ booking: VOUCHER });
  const [trip] = await harness.book({ lead: holder.user });
  expect((await harness.ledgerOf(trip)).vouchers).toMatchObject([
    { amount: 300, hasExpired: false },
  ]);

  const lineId = await idOf(apply(trip, holder));
  expect([await trip.paid(), await holder.paid()]).toEqual([300, 0]);
  expect((await holder.account()).total_voucher).toBe(0);
  expect((await harness.ledgerOf(holder)).vouchers).toEqual([]);

  await reverse(trip, lineId);
  expect([await trip.paid(), (await holder.account()).total_voucher]).toEqual([0, 300]);
  expect(await harness.activityOf(holder)).toEqual(await harness.activityOf(trip));
  expect((await apply(holder, holder)).status).toBe(200);
  expect((await reverse(trip, lineId)).status).toBe(409);
  expect((await holder.account()).total_voucher).toBe(0);
});

test('a voucher is refused for another lead, another currency and a cancelled trip', async () => {
  const [holder] = await harness.book({ booking: VOUCHER });
  const lead = holder.user;
  const places = [{}, { userId: lead.id }];
  const [asCrew] = await harness.book({ lead: await addUser(harness.server), places });
  const [inPounds] = await harness.book({ lead, booking: { currency: 'GBP' } });
  const [cancelled] = await harness.book({ lead, booking: { cancelledAt: new Date() } });

  for (const trip of [asCrew, inPounds]) {
    expect(await causeOf(apply(trip, holder))).toContain('in EUR with the same lead');
    expect((await harness.ledgerOf(trip)).vouchers).toEqual([]);
  }
  expect(await causeOf(apply(cancelled, holder))).toContain('cancelled');
  expect(await causeOf(apply(holder, inPounds))).toContain('has no voucher');
  expect((await holder.account()).total_voucher).toBe(300);
});

test("a voucher lasts until its last day ends in its own brand's time zone", async () => {
  const [holder] = await harness.book({
    booking: VOUCHER,
    brand: { timeZone: 'Pacific/Auckland' },
  });
  const [inLondon] = await harness.book({ lead: holder.user });

  harness.server.setTime('2028-06-30T12:00:00Z');
  expect(await causeOf(apply(inLondon, holder))).toContain('expired on 30 June 2028');
  expect((await harness.ledgerOf(inLondon)).vouchers).toMatchObject([{ hasExpired: true }]);
  harness.server.setTime('2028-06-30T11:59:59Z');
  expect((await apply(inLondon, holder)).status).toBe(200);
});

test('a mistake is reversed once, by a new line, and its reason stays in the office', async () => {
  const [lead] = await harness.book();
  const lineId = await idOf(harness.office('payments', lead, { amount: '1.250,50' }));
  const mistake = { lineId, reason: 'Wrong booking' };
  const first = await harness.office('reversals', lead, mistake, 'key');

  expect((await harness.office('reversals', lead, mistake, 'key')).body).toEqual(first.body);
  expect(await causeOf(reverse(lead, lineId))).toContain('already been reversed');
  expect(await causeOf(reverse(lead, first.body.data.id))).toContain('cannot be reversed');
  const refund = harness.office('refunds', lead, { payment_id: lineId });
  expect(await causeOf(refund)).toContain('has been reversed');

  expect(await lead.lines()).toEqual(['payment trip 1250.5', 'reversal trip -1250.5']);
  expect(JSON.stringify(await lead.history())).not.toContain('Wrong booking');
  expect((await harness.activityOf(lead)).at(-1)).toMatch(/^reversal: €1,250.50.*Wrong booking$/);
  expect((await harness.ledgerOf(lead)).lines).toMatchObject([
    { isReversed: true, isReversible: false, refundable: 0 },
    { reversesId: lineId, isReversible: false, refundable: 0 },
  ]);
});

test('a refund that was recorded by mistake is reversed before its payment can be', async () => {
  const [lead] = await harness.book({ paid: 50_000 });
  const [{ id: payment_id }] = await lead.history();
  await harness.office('refunds', lead, { payment_id, amount: 200 });
  expect(await causeOf(reverse(lead, payment_id))).toContain('Reverse the refund first');

  await reverse(lead, (await lead.history())[1].id);
  expect(await lead.paid()).toBe(500);
  expect((await harness.ledgerOf(lead)).lines[0]).toMatchObject({ refundable: 500 });
  await reverse(lead, payment_id);
  expect(await lead.paid()).toBe(0);
});

test("neither card money nor another booking's line can be reversed", async () => {
  const [lead] = await harness.book({ brand: FEE_ON_ALL });
  const [other] = await harness.book({ paid: 100 });
  await lead.pay(107);
  await harness.office('refunds', lead, { payment_id: (await lead.history())[0].id, amount: 50 });
  const before = await lead.history();

  const answers = await Promise.all(before.map(({ id }) => reverse(lead, id)));
  expect(answers.map(({ status }) => status)).toEqual([409, 404, 409, 404]);
  expect((await reverse(lead, (await other.history())[0].id)).status).toBe(404);
  expect(await lead.history()).toEqual(before);
});

test('the office sees each payment with its payer, its fee and its unfinished refunds', async () => {
  const [, crew] = await harness.book({ guests: 2, brand: FEE_ON_ALL });
  const selection = await crew.pay(107);
  const [{ id: payment_id }] = await crew.history();
  await harness.office('refunds', crew, { payment_id, amount: 50 });
  harness.stripe.leaveRefundsPending();
  harness.server.passSeconds(1);
  await harness.office('refunds', crew, { payment_id, amount: 20 });
  harness.stripe.settleRefund(harness.refundsOf(selection)[1].id, 'failed');
  await harness.stripe.webhooksDelivered();
  harness.server.passSeconds(1);
  await harness.office('refunds', crew, { payment_id, amount: 7 });

  const refunds = ['succeeded', 'failed', 'pending'].map((status) => ({ status }));
  expect(await harness.ledgerOf(crew)).toMatchObject({
    total: 2000,
    paid: 57,
    lines: [
      { amount: 107, fee: 2.68, paidBy: 'Guest 2', isByCard: true, refundable: 50, refunds },
      { kind: 'refund', amount: -50, fee: -1.25, isReversible: false },
    ],
  });
});

async function disputed(verdict, selection) {
  const [{ id }] = harness.intentsOf(selection);
  harness.stripe.holdWebhooks();
  harness.stripe.dispute(id);
  harness.stripe.closeDispute(id, verdict);
  await harness.stripe.releaseWebhooks({ newestFirst: true });
  await harness.stripe.repeatWebhooks({ newIds: true });
}

test('a lost dispute takes the payment and its fee off the booking once; a won one does not', async () => {
  const [lead] = await harness.book({ brand: FEE_ON_ALL });
  await disputed('won', await lead.pay(40));
  await disputed('lost', await lead.pay(107));

  expect((await lead.lines()).slice(4)).toEqual(['chargeback trip -107', 'chargeback fee -2.68']);
  const { paid, lines, disputes } = await harness.ledgerOf(lead);
  expect([paid, ...lines.map(({ refundable }) => refundable)]).toEqual([40, 40, 0, 0]);
  expect(disputes.find(({ status }) => status === 'lost').paymentId).toBe(lines[1].id);
  expect((await reverse(lead, lines[2].id)).status).toBe(409);
});

test('an extra keeps its seats through a part refund, and loses them with a lost dispute', async () => {
  const [lead] = await harness.book();
  const selection = await lead.hold(await addExtra(harness.server, lead.booking), 2);
  await lead.submit(selection);
  const booked = async () => (await lead.extra()).booked;

  await harness.office('refunds', lead, { payment_id: (await lead.history())[0].id, amount: 45 });
  expect(await booked()).toBe(2);
  await disputed('lost', selection);
  expect([await booked(), await lead.paid()]).toEqual([0, 0]);
});

test('a dispute that is won after it was lost gives the payment back, once', async () => {
  const [lead] = await harness.book({ brand: FEE_ON_ALL });
  const selection = await lead.pay(107);
  await disputed('lost', selection);
  harness.stripe.closeDispute(harness.intentsOf(selection)[0].id, 'won');
  await harness.stripe.repeatWebhooks({ newIds: true });

  expect((await lead.lines()).slice(4)).toEqual(['reversal trip 107', 'reversal fee 2.68']);
  expect(await harness.ledgerOf(lead)).toMatchObject({
    paid: 107,
    disputes: [{ status: 'won' }],
    lines: [{ refundable: 107 }, { kind: 'chargeback' }, { isReversible: false }],
  });
});

test('disputes take no more off the booking than their payment put on it', async () => {
  const [lead] = await harness.book({ brand: FEE_ON_ALL });
  await lead.pay(40);
  const [{ id }] = harness.intentsOf(await lead.pay(107));
  for (const amount of [11_500, 5000]) {
    harness.stripe.dispute(id, { amount });
    harness.stripe.closeDispute(id, 'lost');
    await harness.stripe.webhooksDelivered();
  }

  expect((await lead.lines()).slice(4)).toEqual(['chargeback trip -107', 'chargeback fee -2.68']);
  expect(await harness.activityOf(lead)).toContain(
    'dispute: €115.00, fraudulent: lost. Only €109.68 of that was left to take off this payment',
  );
});
