import { readPdf, tokenOf, viewAsToken } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { CARDS, FEE_ABROAD, FEE_ON_ALL, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

test('a guest pays the deposit, and everyone on the booking sees who paid', async () => {
  const [lead, crew] = await harness.book({ guests: 2, paid: 10_000 });
  const selection = await crew.start(400);
  expect(selection).toMatchObject({
    amount: 400,
    fee: 0,
    currencySymbol: '€',
    guestFullName: 'Guest 2',
    guestEmailAddress: crew.user.email,
    stripeKey: harness.stripe.env.STRIPE_PUBLISHABLE_KEY,
    stripeJsUrl: harness.stripe.env.STRIPE_JS_URL,
  });
  expect(harness.intentsOf(selection)).toEqual([]);

  const { body } = await crew.submit(selection);
  expect(body.data).toMatchObject({ success: true, message: 'Thank you for your payment' });
  expect(harness.charged(selection)).toEqual([40_000]);
  expect(await lead.history()).toMatchObject([
    { amount: 100, paid_by: 'Guest 1' },
    { amount: 400, paid_by: 'Guest 2', method: 'Card', description: 'Deposit' },
  ]);
  expect(await lead.account()).toMatchObject({ total_payment_calculed: 500, paid_by_viewer: 100 });
  const { text } = await harness.server.relay.nextTo(crew.user.email);
  expect(text).toContain('Total paid: €400.00');
  expect(text).toContain('Amount remaining: €1,500.00');
});

test.each(['EUR', 'GBP', 'USD', 'CHF', 'SEK', 'PLN', 'JPY', 'KRW'] as const)(
  'Stripe receives an amount in %s in its smallest unit',
  async (currency) => {
    const [amount, received] = ['JPY', 'KRW'].includes(currency)
      ? [1130, 1130]
      : [1130.35, 113_035];
    const [lead] = await harness.book({ booking: { currency } });

    expect(harness.intentsOf(await lead.pay(amount))).toMatchObject([
      { amount: received, currency: currency.toLowerCase(), status: 'succeeded' },
    ]);
    expect(await lead.paid()).toBe(amount);
  },
);

test('a 2.5% fee on 107.00 is 2.68 on screen, in the charge and on both receipts', async () => {
  const [lead] = await harness.book({ brand: FEE_ON_ALL });
  const selection = await lead.pay(107);

  expect(selection).toMatchObject({ amount: 109.68, fee: 2.68 });
  expect(selection.feeDescription).toContain('€2.68');
  expect(harness.charged(selection)).toEqual([10_968]);
  expect(await lead.lines()).toEqual(['payment trip 107', 'payment fee 2.68']);
  expect(await lead.paid()).toBe(107);
  expect((await harness.server.relay.nextTo(lead.user.email)).text).toContain(
    'Amount: €107.00\nTransaction fee: €2.68\nTotal paid: €109.68',
  );
  const pdf = await fetch(`${harness.server.url}/v1/pdf-receipt/${lead.booking.reference}`, {
    headers: { authorization: `Bearer ${await tokenOf(harness.server, lead.user)}` },
  });
  const [{ text }] = await readPdf(await pdf.arrayBuffer());
  expect(text).toMatch(/Payments Made €107\.00.*Transaction fee Card €2\.68/);
});

test('a card that turns out to carry a fee is charged only once the total is accepted', async () => {
  const [lead] = await harness.book({ brand: FEE_ABROAD });
  const selection = await lead.start(100);

  for (const acceptedTotal of [undefined, 101.99]) {
    const { body } = await lead.submit(selection, CARDS.american, { acceptedTotal });
    expect(body.data).toMatchObject({ success: false, need_fee_consent: true, fee: 2, total: 102 });
  }
  expect(harness.intentsOf(selection)).toEqual([]);
  await lead.submit(selection, CARDS.american, { acceptedTotal: 500 });
  expect(harness.charged(selection)).toEqual([10_200]);
});

test('a booking whose fee is waived pays none', async () => {
  const [lead] = await harness.book({ brand: FEE_ON_ALL, booking: { waivesCardFee: true } });
  expect(harness.charged(await lead.pay(100, CARDS.american))).toEqual([10_000]);
});

test("a second card pays the same intent, without the declined card's fee", async () => {
  const [lead] = await harness.book({ brand: FEE_ABROAD });
  const selection = await lead.start(100);

  expect(await lead.submit(selection, CARDS.declined, { acceptedTotal: 102 })).toMatchObject({
    status: 400,
    body: {
      errorCode: 'CARD_DECLINED',
      errorMessage: 'Your card was declined.',
      data: { success: false, message: 'Your card was declined.' },
    },
  });
  await lead.submit(selection, CARDS.british, { acceptedTotal: 102 });
  expect(harness.intentsOf(selection)).toMatchObject([{ amount: 10_000, status: 'succeeded' }]);
  expect(await lead.lines()).toEqual(['payment trip 100']);
});

async function challenge(card, outcome) {
  const [lead] = await harness.book();
  const selection = await lead.start(100);
  const { body } = await lead.submit(selection, card);
  const [{ id, client_secret }] = harness.intentsOf(selection);
  expect(body.data).toMatchObject({
    success: false,
    need_confirmation: true,
    payment_intent_client_secret: client_secret,
  });
  harness.stripe.authenticate(id, outcome);
  const confirm = (paymentIntentId = id) =>
    lead.send('intent-confirm', selection, { paymentIntentId });
  return { lead, selection, confirm };
}

test("3D Secure charges once it is confirmed, and only the attempt's own intent", async () => {
  const { lead, selection, confirm } = await challenge(CARDS.secure, 'complete');
  expect((await confirm('pi_other')).status).toBe(404);
  expect(harness.charged(selection)).toEqual([]);

  expect((await confirm()).body.data.success).toBe(true);
  expect((await confirm()).body.data.success).toBe(true);
  expect(await lead.lines()).toEqual(['payment trip 100']);
});

test.each([
  [CARDS.secure, 'fail', 'not authenticated'],
  [CARDS.secureNoFunds, 'complete', 'insufficient funds'],
])('after 3D Secure goes wrong, another card pays (%#)', async (card, outcome, cause) => {
  const { lead, selection, confirm } = await challenge(card, outcome);
  expect((await confirm()).body.data.message).toContain(cause);

  await lead.submit(selection);
  expect(harness.intentsOf(selection)).toMatchObject([{ status: 'succeeded' }]);
});

test('a booking that is put on hold during 3D Secure is not charged', async () => {
  const { lead, selection, confirm } = await challenge(CARDS.secure, 'complete');
  const hold = sql`update bookings set is_on_hold = true where id = ${lead.booking.id}`;
  await harness.server.context.db.execute(hold);

  expect((await confirm()).body.data.message).toContain('on hold');
  expect(harness.intentsOf(selection)).toMatchObject([{ status: 'canceled' }]);
});

test('a card token pays like a card, and an unknown one is refused', async () => {
  const [lead] = await harness.book();
  const selection = await lead.start(100);
  const pay = async (stripeToken) =>
    (await lead.send('save', selection, { stripeToken })).body.data;

  expect((await pay('tok_nothing')).message).toContain('could not read that card');
  expect((await pay('tok_visa')).success).toBe(true);
  expect(harness.charged(selection)).toEqual([10_000]);
});

test.each([
  [0, {}, 'above zero'],
  [-5, {}, 'above zero'],
  [10.005, {}, 'at most 2 decimals'],
  [100.5, { currency: 'JPY' }, 'no decimals'],
  [0.49, {}, 'smallest card payment is €0.50'],
  [2000.01, {}, 'more than the €2,000.00 that remains'],
  [1e300, {}, 'enter an amount'],
  [1_000_000, { total: 200_000_000 }, 'largest card payment is €999,999.99'],
  ['1,250', {}, 'two ways'],
  ['tbc', {}, 'enter an amount'],
  [null, {}, 'enter an amount'],
  [100, { isOnHold: true }, 'on hold'],
  [100, { total: 0 }, 'fully paid'],
])('an amount of %p on a booking with %j is refused: %s', async (amount, booking, cause) => {
  const [lead] = await harness.book({ booking });
  const { status, body } = await lead.ask(amount);
  expect([status, body.errorMessage]).toEqual([400, expect.stringContaining(cause)]);
});

test("nobody can use someone else's transaction, and an admin's view cannot pay", async () => {
  const [lead, crew] = await harness.book({ guests: 2 });
  const [stranger] = await harness.book();
  const selection = await lead.start(100);

  const answers = await Promise.all([
    crew.submit(selection),
    crew.send('check', selection),
    crew.send('release', selection),
    stranger.submit({ ...selection, bookingId: stranger.booking.id }),
    lead.submit({ ...selection, bookingId: stranger.booking.id }),
    lead.submit({ ...selection, transaction: 'made-up' }),
    stranger.call('POST /v2/payment-stripe', { bookingId: lead.booking.id, amount: 1 }),
    stranger.call(`GET /v1/bookings/${lead.booking.id}/bookingpayments`),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(Array(8).fill(404));

  const token = await viewAsToken(harness.server, lead.booking.reference);
  const body = { ...selection, paymentMethodId: CARDS.german };
  for (const path of ['payment-stripe', 'gv/payment-intent-save', 'gv/add-extra-service']) {
    expect((await harness.server.call(`POST /v2/${path}`, { token, body })).status).toBe(403);
  }
  expect(harness.intentsOf(selection)).toEqual([]);
});
