import { addExtra, deskOf, startPostgres } from '@gangway/server/testing';
import { afterAll, afterEach, beforeAll, describe, expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { CARDS, Till } from './till';

const CONFIRM = 'paymentIntents.confirm';

// The embedded database runs one transaction at a time, and so can show no race.
const till = new Till();
let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
  await till.open({ DATABASE_URL: await postgres.createDatabase() });
});
afterEach(() => till.reset());
afterAll(async () => {
  await till.close();
  await postgres?.remove();
});

/** A lead with an extra on offer, and a guest of another booking who sees how many seats are taken. */
async function book() {
  const [lead] = await till.book();
  const dateId = await addExtra(till.server, lead.booking);
  const desk = deskOf(till.server, lead.booking);
  const [neighbour] = await till.book({
    booking: { departureId: (await desk.show()).departure.id },
  });
  return { lead, dateId, desk, seatsTaken: async () => (await neighbour.extra()).booked };
}

test('cancelling frees bought and held seats, and what was paid can still be refunded', async () => {
  const { lead, dateId, desk, seatsTaken } = await book();
  await lead.pay(500);
  await lead.submit(await lead.hold(dateId, 2));
  const held = await lead.hold(dateId, 1);
  expect(await seatsTaken()).toBe(3);

  await desk.cancel();
  expect(await seatsTaken()).toBe(0);
  expect((await desk.show()).extras).toMatchObject([{ status: 'cancelled' }]);
  expect((await lead.submit(held)).body.errorMessage).toContain('has been cancelled');
  expect((await lead.ask(100)).body.errorCode).toBe('BOOKING_CANCELLED');
  expect((await lead.order(dateId, 1)).body.errorCode).toBe('BOOKING_CANCELLED');

  for (const { id } of await lead.history()) await till.office('refunds', lead, { payment_id: id });
  expect((await lead.lines()).sort()).toEqual([
    'payment extra 90',
    'payment trip 500',
    'refund extra -90',
    'refund trip -500',
  ]);
  expect((await desk.show()).extras).toMatchObject([{ status: 'refunded' }]);
});

test('a card that is with its bank is stopped at Stripe', async () => {
  const { lead, desk } = await book();
  const selection = await lead.start(500);
  await lead.submit(selection, CARDS.secure);

  expect((await desk.cancel()).status).toBe(200);
  expect(till.intentsOf(selection)).toMatchObject([{ status: 'canceled' }]);
});

test('a charge that is on its way to Stripe is stopped before it arrives', async () => {
  const { lead, desk } = await book();
  const selection = await lead.start(500);
  till.stripe.stall(CONFIRM);
  const paying = lead.submit(selection);
  await till.stripe.stalled(CONFIRM);

  expect((await desk.cancel()).status).toBe(200);
  till.stripe.resume();
  expect((await paying).body.data.success).toBe(false);
  expect([till.charged(selection), await lead.lines()]).toEqual([[], []]);
});

test('a charge whose answer was lost is in the ledger once the booking is cancelled', async () => {
  const { lead, dateId, desk, seatsTaken } = await book();
  till.stripe.holdWebhooks();
  till.stripe.drop(CONFIRM, { when: 'after' });
  await lead.submit(await lead.hold(dateId, 2));
  expect(await lead.lines()).toEqual([]);

  expect((await desk.cancel()).status).toBe(200);
  expect([await lead.lines(), await seatsTaken()]).toEqual([['payment extra 90'], 0]);
});

test('while Stripe cannot say how a card ended, the booking is neither cancelled nor moved', async () => {
  const { lead, dateId, desk } = await book();
  till.stripe.fail(CONFIRM, 500);
  await lead.submit(await lead.hold(dateId, 1));
  till.stripe.drop('paymentIntents.cancel');

  for (const { body } of [await desk.cancel(), await desk.change({ startDate: '2028-07-01' })]) {
    expect(body.errorMessage).toContain('Guest 1 has a card payment under way');
  }
  expect(await desk.log()).toEqual([]);
  till.stripe.resume();
  expect((await desk.cancel()).status).toBe(200);
});

test('seats that were held for the old departure cannot be paid for after a move', async () => {
  const { lead, dateId, desk, seatsTaken } = await book();
  const held = await lead.hold(dateId, 2);
  await desk.change({ startDate: '2028-07-01' });

  expect((await lead.submit(held)).body.errorCode).toBe('PAYMENT_CLOSED');
  expect([till.charged(held), await seatsTaken()]).toEqual([[], 0]);
});

describe('a purchase that races a cancellation', () => {
  async function untilWaiting(count) {
    const waiting = sql`wait_event_type = 'Lock' and query ~ '"(activity|bookings)"'`;
    while ((await till.server.portal.db.$count(sql`pg_stat_activity`, waiting)) < count);
  }

  /** Stops the cancellation just short of its commit, and lets the purchase catch up with it. */
  async function race(desk, purchase) {
    const answers = await till.server.portal.db.transaction(async (tx) => {
      await tx.execute(sql`lock table activity in exclusive mode`);
      const cancelling = desk.cancel();
      await untilWaiting(1);
      const buying = purchase();
      await untilWaiting(2);
      return [cancelling, buying];
    });
    return Promise.all(answers);
  }

  test('holds no seat', async () => {
    const { lead, dateId, desk, seatsTaken } = await book();
    const [cancelled, ordered] = await race(desk, () => lead.order(dateId, 2));
    expect([cancelled.status, ordered.body.errorCode, await seatsTaken()]).toEqual([
      200,
      'BOOKING_CANCELLED',
      0,
    ]);
  });

  test('charges no card', async () => {
    const { lead, desk } = await book();
    const started = await lead.start(500);
    const [cancelled, paid] = await race(desk, () => lead.submit(started));
    expect([cancelled.status, paid.body.errorMessage]).toEqual([
      200,
      expect.stringContaining('Nothing was charged'),
    ]);
    expect(await lead.lines()).toEqual([]);
  });
});
