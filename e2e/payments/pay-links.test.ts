import { officeOf } from '@gangway/server/testing';
import { messages } from '@gangway/shared/contract';
import { expect, test } from '@jest/globals';
import { CARDS, FEE_ABROAD, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();
const anyone = (path, body) => harness.server.call(`POST /v2/pay-link${path}`, { body });

async function linkOf(guest, amount, more = {}) {
  const { body } = await guest.call('POST /v2/gv/pay-link', {
    bookingId: guest.booking.id,
    amount,
    ...more,
  });
  const code = body.data.url.split('/').at(-1);
  const ask = (email = `mum-${code}@example.com`.toLowerCase()) =>
    anyone('/payment-stripe', { code, name: 'Pat Parent', email });
  return {
    ask,
    code,
    email: `mum-${code}@example.com`.toLowerCase(),
    open: () => anyone('', { code }),
    state: async () => (await anyone('', { code })).body.data.state,
    start: async (email) => (await ask(email)).body.data,
    withdraw: (as = guest) =>
      as.call(`POST /v2/gv/booking/${guest.booking.reference}/withdrawn-pay-links`, {
        id: body.data.id,
      }),
  };
}

const submit = ({ transaction, bookingId }, paymentMethodId = CARDS.german, more = {}) =>
  anyone('/payment-intent-save', { transaction, bookingId, paymentMethodId, ...more });

test("a parent pays for a guest's share with no account, and learns nothing of the balance or the others", async () => {
  const [lead, friend] = await harness.book({ guests: 2, brand: FEE_ABROAD, paid: 12_345 });
  const link = await linkOf(friend, 400);
  const page = await link.open();
  const selection = await link.start();

  const asked = await submit(selection, CARDS.american);
  await submit(selection, CARDS.american, { acceptedTotal: 408 });
  const receipt = await harness.server.relay.nextTo(link.email);

  expect(page.body.data).toMatchObject({
    state: 'open',
    amount: 400,
    firstName: 'Guest',
    reference: lead.booking.reference,
  });
  expect(asked.body.data).toMatchObject({ need_fee_consent: true, total: 408 });
  expect(receipt.text).toMatch(/Split to Hvar.*Payment for Guest.*€408\.00/s);
  expect(page.text + receipt.text).not.toMatch(
    /2,?000|1,?876|1,?476|123\.45|remaining|Lee|\/booking\//i,
  );
  expect((await lead.account()).shares).toMatchObject([{ paid: 123.45 }, { paid: 400 }]);
  expect(await friend.mails()).toEqual([]);
  expect(await officeOf(harness.server, lead.booking).log()).toContain(
    'Took a card payment: €408.00 from Pat Parent, by a pay link: Payment for Guest',
  );
});

test('a parent who pays from a German page gets a German receipt', async () => {
  const [lead] = await harness.book();
  const { code, email } = await linkOf(lead, 400);
  const { body } = await harness.server.call('POST /v2/pay-link/payment-stripe', {
    body: { code, name: 'Pat Parent', email },
    headers: { 'accept-language': 'de' },
  });
  await submit(body.data);

  const { text } = await harness.server.relay.nextTo(email);
  expect(text).toMatch(/17\. Juni 2028.*Zahlung für .*400,00\s€.*Zahlungsart: Karte/s);
});

test("a refund goes to the payer's card and address, and the accountant gets Stripe's ids", async () => {
  const [lead] = await harness.book();
  const link = await linkOf(lead, 400);
  const selection = await link.start();
  await submit(selection);
  await harness.server.relay.nextTo(link.email);

  await harness.office('refunds', lead, { payment_id: (await lead.history())[0].id, amount: 50 });
  const { text } = await harness.server.call('GET /v2/office/ledger.csv', {
    token: harness.server.adminToken,
  });

  expect((await harness.server.relay.nextTo(link.email)).text).toContain('Total refund: €50.00');
  expect(text).toContain(`"${harness.intentsOf(selection)[0].id}"`);
  expect(text).toContain(`"${harness.refundsOf(selection)[0].id}"`);
  expect(await link.state()).toBe('paid');
});

test('two people who pay one link at once are charged once between them', async () => {
  const [lead] = await harness.book();
  const link = await linkOf(lead, 400);
  const both = [await link.start('mum@example.com'), await link.start('dad@example.com')];

  await Promise.all([...both, ...both].map((selection) => submit(selection)));

  expect(harness.charged(...both)).toEqual([40_000]);
  expect((await link.ask()).body.errorMessage).toBe(
    'This link has been paid. There is nothing more to do.',
  );
});

test('it never takes more than remains, and does not say how much that is', async () => {
  const [lead] = await harness.book();
  const link = await linkOf(lead, 400);
  const selection = await link.start();
  await lead.pay(1700);

  const { body } = await submit(selection);

  expect(body.errorMessage).toBe(
    'This link can no longer be paid. Please ask whoever sent it to you. Nothing was charged.',
  );
  expect(harness.charged(selection)).toEqual([]);
  expect(
    (await lead.call('POST /v2/gv/pay-link', { bookingId: lead.booking.id, amount: 301 })).status,
  ).toBe(400);
});

test('a card at 3D Secure counts against what remains, until its link is withdrawn', async () => {
  const [lead, friend, other] = await harness.book({ guests: 3 });
  const link = await linkOf(friend, 400);
  const selection = await link.start();
  await submit(selection, CARDS.secure);

  const held = await lead.account();
  const [stranger, byOther] = [await link.ask('dad@example.com'), await link.withdraw(other)];
  await link.withdraw();

  expect(held).toMatchObject({
    pending_by_others: 400,
    card_payments: [{ paid_by: 'Pat Parent', transaction: null }],
  });
  expect([stranger.status, byOther.status, await link.state()]).toEqual([409, 404, 'withdrawn']);
  expect(harness.intentsOf(selection)).toMatchObject([{ status: 'canceled' }]);
});

test('a payer who left at 3D Secure can start again', async () => {
  const [lead] = await harness.book();
  const link = await linkOf(lead, 400);
  const first = await link.start();
  await submit(first, CARDS.secure);

  const second = await link.start();
  await submit(second);

  expect([harness.intentsOf(first)[0].status, ...harness.charged(second)]).toEqual([
    'canceled',
    40_000,
  ]);
});

test('it ends after 14 days, and when its maker leaves the booking', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const [own, friends] = [await linkOf(lead, 100), await linkOf(friend, 100)];
  const path = `/v2/office/bookings/${lead.booking.reference}/passengers/${lead.booking.placeIds[1]}/remove`;

  await harness.server.call(`POST ${path}`, {
    token: harness.server.adminToken,
    body: { clearDetails: true, tenure: 0 },
  });
  const before = [await own.state(), await friends.state()];
  harness.server.passSeconds(14 * 86_400);

  expect([...before, await own.state()]).toEqual(['open', 'withdrawn', 'expired']);
});

test("failing cards are stopped for a link and then for the booking, but not the guests' own", async () => {
  const [lead] = await harness.book();
  const sent = [];
  for (let links = 0; links < 4; links += 1) {
    const selection = await (await linkOf(lead, 100)).start();
    let count = 0;
    while (
      (await submit(selection, CARDS.declined)).body.errorMessage !== messages.tooManyCards &&
      count < 9
    )
      count += 1;
    sent.push(count);
  }

  expect(sent).toEqual([5, 5, 5, 0]);
  expect(harness.charged(await lead.pay(100))).toEqual([10_000]);
});

test("a guest's payment cannot be reached through a link's calls, nor a link's through a guest's", async () => {
  const [lead] = await harness.book();
  const [own, linked] = [await lead.start(100), await (await linkOf(lead, 100)).start()];

  expect([(await submit(own)).status, (await lead.submit(linked)).status]).toEqual([404, 404]);
});

test.each([
  ['CHF', 200_000, 100.5, 10_050, 1000],
  ['CLP', 200_000, 5000, 5000, 10],
  ['ISK', 200_000, 5000, 500_000, 1000],
  ['IDR', 5_000_000_000, 20_000_000, 2_000_000_000, 1000],
])(
  '%s is charged and refunded in the units that Stripe counts it in',
  async (currency, total, amount, charged, refunded) => {
    const [lead] = await harness.book({ booking: { currency, total } });

    const selection = await lead.pay(amount);
    await harness.office('refunds', lead, { payment_id: (await lead.history())[0].id, amount: 10 });

    expect([...harness.charged(selection), harness.refundsOf(selection)[0].amount]).toEqual([
      charged,
      refunded,
    ]);
    expect(await lead.lines()).toEqual([`payment trip ${amount}`, 'refund trip -10']);
  },
);
