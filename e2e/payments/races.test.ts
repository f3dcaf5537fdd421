import { addExtra, reconcile, startPostgres, startTestServer } from '@gangway/server/testing';
import { afterAll, afterEach, beforeAll, describe, expect, jest, test } from '@jest/globals';
import pg from 'pg';
import { Guest, PaymentHarness } from './payment-harness';

// The embedded database runs one transaction at a time, and so can show no race.
const harness = new PaymentHarness();
let postgres;
let second;
beforeAll(async () => {
  postgres = await startPostgres();
  const env = { DATABASE_URL: await postgres.createDatabase() };
  await harness.open(env);
  second = await startTestServer({ ...harness.stripe.env, ...env });
});
afterEach(async () => {
  jest.restoreAllMocks();
  await harness.reset();
});
afterAll(async () => {
  await Promise.all([harness.close(), second?.stop()]);
  await postgres?.remove();
});

/**
 * Takes the locks out of all SQL, and holds the first statement that matches `write` until
 * a second arrives. Under the locks no second one could, so the fault shows on every run.
 */
function removeLocks(write) {
  const { query } = pg.Client.prototype;
  let arrivals = 0;
  let open;
  const bothHaveChecked = new Promise((resolve) => (open = resolve));
  jest.spyOn(pg.Client.prototype, 'query').mockImplementation(function (statement, ...rest) {
    if (!statement.text) return query.call(this, statement, ...rest);
    const text = statement.text.replace(/ for no key update|pg_advisory_xact_lock/, '');
    const run = () => query.call(this, { ...statement, text }, ...rest);
    if (!write.test(text)) return run();
    if (++arrivals === 2) open();
    return bothHaveChecked.then(run);
  });
}

function onBothServers(guests) {
  guests.forEach((guest, index) => (guest.server = index % 2 ? second : harness.server));
  return guests;
}

/** Each on a booking of their own, so that only the lock on the seats stands between them. */
async function rushForLastSeat() {
  const [first] = await harness.book();
  const dateId = await addExtra(harness.server, first.booking, { capacity: 1 });
  const booking = { departureId: (await first.account()).boat_schedule.id };
  const others = await Promise.all(Array.from({ length: 19 }, () => harness.book({ booking })));
  const guests = onBothServers([first, ...others.flat()]);
  const orders = await Promise.all(guests.map((guest) => guest.order(dateId, 1)));
  return guests.map((guest, index) => ({ guest, ...orders[index] }));
}

async function everyonePaysTheBalance() {
  const guests = onBothServers(await harness.book({ guests: 8 }));
  const selections = await Promise.all(guests.map((guest) => guest.start(2000)));
  await Promise.all(guests.map((guest, index) => guest.submit(selections[index])));
  return harness.charged(...selections);
}

/** Each of eight guests chooses the same thing, and then all send their cards at once. */
async function everyoneChooses(choice, amount) {
  const guests = onBothServers(await harness.book({ guests: 8 }));
  const seen = { choice, paidByViewer: 0 };
  const selections = await Promise.all(guests.map((guest) => guest.start(amount, seen)));
  await Promise.all(guests.map((guest, index) => guest.submit(selections[index])));
  return harness.charged(...selections);
}

async function everyoneRefundsTheTransfer() {
  const [lead] = await harness.book({ paid: 50_000 });
  const [{ id: payment_id }] = await lead.history();
  await Promise.all(
    Array.from({ length: 8 }, () => harness.office('refunds', lead, { payment_id })),
  );
  return lead.paid();
}

/** Gives what all of the lead's trips have then been paid. */
async function everyTripTakesTheVoucher() {
  const [holder] = await harness.book({ booking: { voucherAmount: 30_000 } });
  const others = await Promise.all(
    Array.from({ length: 7 }, () => harness.book({ lead: holder.user })),
  );
  const trips = onBothServers([holder, ...others.flat()]);
  const from = holder.booking.reference;
  await Promise.all(trips.map((trip) => harness.office('vouchers', trip, { from })));
  const paid = await Promise.all(trips.map((trip) => trip.paid()));
  return paid.reduce((sum, each) => sum + each);
}

test('of 20 guests who buy the last seat at once, one gets it and only they are charged', async () => {
  const orders = await rushForLastSeat();
  const [winner, ...alsoWon] = orders.filter(({ status }) => status === 200);
  expect(alsoWon).toHaveLength(0);
  expect(orders.filter(({ body }) => body.errorCode === 'NOT_ENOUGH_SEATS')).toHaveLength(19);

  await winner.guest.submit(winner.body.data);
  expect(harness.stripe.intents()).toMatchObject([{ amount: 4500, status: 'succeeded' }]);
  expect((await winner.guest.extra()).booked).toBe(1);
});

test('of 8 guests who pay the whole balance at once, one is charged', async () => {
  expect(await everyonePaysTheBalance()).toEqual([200_000]);
});

test('of 8 guests who pay the deposit at once, one is charged', async () => {
  expect(await everyoneChooses('deposit', 500)).toEqual([50_000]);
});

test('8 guests who pay their own shares at once are all charged', async () => {
  expect(await everyoneChooses('share', 250)).toEqual(Array(8).fill(25_000));
});

test('of 6 tabs in which one guest pays the same amount at once, one is charged', async () => {
  const [lead] = await harness.book();
  const tabs = onBothServers(
    Array.from({ length: 6 }, () => new Guest(lead.server, lead.user, lead.booking)),
  );
  const selections = await Promise.all(tabs.map((tab) => tab.start(100, { paidByViewer: 0 })));
  await Promise.all(tabs.map((tab, index) => tab.submit(selections[index])));
  expect(harness.charged(...selections)).toEqual([10_000]);
});

test('of 8 full refunds at once, one is made', async () => {
  expect(await everyoneRefundsTheTransfer()).toBe(0);
});

describe('the same races without the locks', () => {
  test('oversell the seat', async () => {
    removeLocks(/^insert into "extra_orders"/);
    const orders = await rushForLastSeat();
    expect(orders.filter(({ status }) => status === 200).length).toBeGreaterThan(1);
  });

  test('charge the balance more than once', async () => {
    removeLocks(/^update "payment_attempts" set .*"try_key" = \$\d+, /);
    expect((await everyonePaysTheBalance()).length).toBeGreaterThan(1);
  });

  test('charge the deposit more than once', async () => {
    removeLocks(/^update "payment_attempts" set .*"try_key" = \$\d+, /);
    expect((await everyoneChooses('deposit', 500)).length).toBeGreaterThan(1);
  });

  test('spend the voucher more than once', async () => {
    removeLocks(/^update "bookings" set "voucher_line_id"/);
    expect(await everyTripTakesTheVoucher()).toBeGreaterThan(300);
  });

  test('refund more than was paid', async () => {
    removeLocks(/^insert into "refunds"/);
    expect(await everyoneRefundsTheTransfer()).toBeLessThan(0);
  });
});

test('Pay tapped four times on a slow link makes one charge', async () => {
  const [lead] = await harness.book();
  const selection = await lead.start(500);
  harness.stripe.stall('paymentIntents.confirm');

  const answered = [];
  const taps = [1, 2, 3, 4].map(async () => {
    answered.push((await lead.submit(selection)).body.data);
    if (answered.length === 3) harness.stripe.resume();
  });
  await Promise.all(taps);
  const waiting = { checking: true };
  expect(answered).toMatchObject([waiting, waiting, waiting, { success: true }]);
  expect(harness.intentsOf(selection)).toMatchObject([{ amount: 50_000, status: 'succeeded' }]);
  expect(await lead.lines()).toEqual(['payment trip 500']);
});

test('the browser, the webhook and two reconcilers together make one row and one receipt', async () => {
  const [lead] = onBothServers(await harness.book());
  const selection = await lead.start(500);
  harness.stripe.holdWebhooks();
  harness.stripe.stall('paymentIntents.confirm', { when: 'after' });
  const browser = lead.submit(selection);
  await harness.stripe.stalled('paymentIntents.confirm');

  harness.stripe.stall('paymentIntents.retrieve');
  const reconcilers = [harness.server, second].map(({ context }) => reconcile(context));
  const webhooks = harness.stripe.releaseWebhooks();
  await harness.stripe.stalled('paymentIntents.retrieve');
  harness.stripe.resume();
  await Promise.all([webhooks, ...reconcilers]);

  expect((await browser).body.data.success).toBe(true);
  expect(await lead.lines()).toEqual(['payment trip 500']);
  expect(await lead.mails()).toEqual(['payment-receipt']);
});

test('a voucher that eight trips take at once is spent once', async () => {
  expect(await everyTripTakesTheVoucher()).toBe(300);
});

test('a payment that is reversed and refunded at once goes off the booking once', async () => {
  const [lead] = await harness.book({ paid: 50_000 });
  const [{ id }] = await lead.history();
  const answers = await Promise.all(
    [1, 2, 3, 4].flatMap(() => [
      harness.office('reversals', lead, { lineId: id }),
      harness.office('refunds', lead, { payment_id: id }),
    ]),
  );
  expect(answers.filter(({ status }) => status < 400 || status >= 500)).toMatchObject([
    { status: 200 },
  ]);
  expect(await lead.paid()).toBe(0);
});

test('a transfer or a refund sent six times at once under one key happens once', async () => {
  const [lead] = await harness.book();
  const selection = await lead.pay(100);
  const [{ id: payment_id }] = await lead.history();
  const sixTimes = (call, body) =>
    Array.from({ length: 6 }, () => harness.office(call, lead, body, 'key'));

  const answers = await Promise.all([
    ...sixTimes('payments', { amount: 7 }),
    ...sixTimes('refunds', { payment_id, amount: 10 }),
  ]);
  expect(answers.map(({ status }) => status)).toEqual(Array(12).fill(200));
  expect(harness.refundsOf(selection)).toMatchObject([{ amount: 1000 }]);
  expect(await lead.paid()).toBe(97);
});
