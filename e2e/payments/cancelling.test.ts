import { addExtra, officeOf, startPostgres } from '@gangway/server/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { CARDS, PaymentHarness } from './payment-harness';

const CONFIRM = 'paymentIntents.confirm';

// The embedded database runs one transaction at a time, and so can show no race.
const harness = new PaymentHarness();
let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
  await harness.open({ DATABASE_URL: await postgres.createDatabase() });
});
afterEach(() => harness.reset());
afterAll(async () => {
  await harness.close();
  await postgres?.remove();
});

/** A lead with an extra on offer, and a guest of another booking who sees how many seats are taken. */
async function book() {
  const [lead] = await harness.book();
  const dateId = await addExtra(harness.server, lead.booking);
  const office = officeOf(harness.server, lead.booking);
  const [neighbour] = await harness.book({
    booking: { departureId: (await office.show()).departure.id },
  });
  return { lead, dateId, office, seatsTaken: async () => (await neighbour.extra()).booked };
}

test('cancelling frees bought and held seats, and what was paid can still be refunded', async () => {
  const { lead, dateId, office, seatsTaken } = await book();
  await lead.pay(500);
  await lead.submit(await lead.hold(dateId, 2));
  const held = await lead.hold(dateId, 1);
  expect(await seatsTaken()).toBe(3);

  await office.cancel();
  expect(await seatsTaken()).toBe(0);
  expect((await office.show()).extras).toMatchObject([{ status: 'cancelled' }]);
  expect((await lead.submit(held)).body.errorMessage).toContain('has been cancelled');
  expect((await lead.ask(100)).body.errorCode).toBe('BOOKING_CANCELLED');
  expect((await lead.order(dateId, 1)).body.errorCode).toBe('BOOKING_CANCELLED');

  for (const { id } of await lead.history())
    await harness.office('refunds', lead, { payment_id: id });
  expect((await lead.lines()).sort()).toEqual([
    'payment extra 90',
    'payment trip 500',
    'refund extra -90',
    'refund trip -500',
  ]);
  expect((await office.show()).extras).toMatchObject([{ status: 'refunded' }]);
});

test('a card that is with its bank is stopped at Stripe', async () => {
  const { lead, office } = await book();
  const selection = await lead.start(500);
  await lead.submit(selection, CARDS.secure);

  expect((await office.cancel()).status).toBe(200);
  expect(harness.intentsOf(selection)).toMatchObject([{ status: 'canceled' }]);
});

test('a charge that is on its way to Stripe is stopped before it arrives', async () => {
  const { lead, office } = await book();
  const selection = await lead.start(500);
  harness.stripe.stall(CONFIRM);
  const paying = lead.submit(selection);
  await harness.stripe.stalled(CONFIRM);

  expect((await office.cancel()).status).toBe(200);
  harness.stripe.resume();
  expect((await paying).body.data.success).toBe(false);
  expect([harness.charged(selection), await lead.lines()]).toEqual([[], []]);
});

test('a charge whose answer was lost is in the ledger once the booking is cancelled', async () => {
  const { lead, dateId, office, seatsTaken } = await book();
  harness.stripe.holdWebhooks();
  harness.stripe.drop(CONFIRM, { when: 'after' });
  await lead.submit(await lead.hold(dateId, 2));
  expect(await lead.lines()).toEqual([]);

  expect((await office.cancel()).status).toBe(200);
  expect([await lead.lines(), await seatsTaken()]).toEqual([['payment extra 90'], 0]);
});

test('while Stripe cannot say how a card ended, the booking is neither cancelled nor moved', async () => {
  const { lead, dateId, office } = await book();
  harness.stripe.fail(CONFIRM, 500);
  await lead.submit(await lead.hold(dateId, 1));
  harness.stripe.drop('paymentIntents.cancel');

  for (const { body } of [
    await office.cancel(),
    await office.change({ startDate: '2028-07-01' }),
  ]) {
    expect(body.errorMessage).toContain('Guest 1 has a card payment under way');
  }
  expect(await office.log()).toEqual([]);
  harness.stripe.resume();
  expect((await office.cancel()).status).toBe(200);
});

test('seats that were held for the old departure cannot be paid for after a move', async () => {
  const { lead, dateId, office, seatsTaken } = await book();
  const held = await lead.hold(dateId, 2);
  await office.change({ startDate: '2028-07-01' });

  expect((await lead.submit(held)).body.errorCode).toBe('PAYMENT_CLOSED');
  expect([harness.charged(held), await seatsTaken()]).toEqual([[], 0]);
});

describe('a purchase that races a cancellation', () => {
  async function untilWaiting(count) {
    const waiting = sql`wait_event_type = 'Lock' and query ~ '"(activity|bookings)"'`;
    while ((await harness.server.context.db.$count(sql`pg_stat_activity`, waiting)) < count);
  }

  /** Stops the cancellation just short of its commit, and lets the purchase catch up with it. */
  async function race(office, purchase) {
    const answers = await harness.server.context.db.transaction(async (tx) => {
      await tx.execute(sql`lock table activity in exclusive mode`);
      const cancelling = office.cancel();
      await untilWaiting(1);
      const buying = purchase();
      await untilWaiting(2);
      return [cancelling, buying];
    });
    return Promise.all(answers);
  }

  test('holds no seat', async () => {
    const { lead, dateId, office, seatsTaken } = await book();
    const [cancelled, ordered] = await race(office, () => lead.order(dateId, 2));
    expect([cancelled.status, ordered.body.errorCode, await seatsTaken()]).toEqual([
      200,
      'BOOKING_CANCELLED',
      0,
    ]);
  });

  test('charges no card', async () => {
    const { lead, office } = await book();
    const started = await lead.start(500);
    const [cancelled, paid] = await race(office, () => lead.submit(started));
    expect([cancelled.status, paid.body.errorMessage]).toEqual([
      200,
      expect.stringContaining('Nothing was charged'),
    ]);
    expect(await lead.lines()).toEqual([]);
  });
});
