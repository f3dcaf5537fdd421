import { addExtra, reconcile, tokenOf } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { CARDS, FEE_ON_ALL, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

async function offer(fixture = {}) {
  const [lead, crew] = await harness.book({ guests: 2, ...fixture });
  return { lead, crew, dateId: await addExtra(harness.server, lead.booking) };
}

test('a guest buys two seats, which leaves the trip balance alone', async () => {
  const { lead, dateId } = await offer({ brand: FEE_ON_ALL });
  const selection = await lead.hold(dateId, 2);
  expect(selection).toMatchObject({ amount: 92.25, serviceDescription: 'Wine tasting (2 guests)' });
  expect((await lead.extra()).guest_purchases).toEqual([]);

  await lead.submit(selection);
  expect(harness.charged(selection)).toEqual([9225]);
  expect(await lead.lines()).toEqual(['payment extra 90', 'payment fee 2.25']);
  expect(await lead.paid()).toBe(0);
  expect(await lead.read(`/v2/gv/services/${lead.booking.id}`)).toMatchObject([
    { booked: 2, guest_purchases: [{ last_name: 'N0' }, { last_name: 'N1' }] },
  ]);
});

test('a guest who holds the last 5 seats can go back and choose 4', async () => {
  const { lead, crew, dateId } = await offer();
  const first = await lead.hold(dateId, 5);
  expect([(await lead.extra()).booked, (await crew.extra()).booked]).toEqual([0, 5]);
  expect((await crew.order(dateId, 1)).body.errorMessage).toContain('may come free');

  const second = await lead.hold(dateId, 4);
  expect((await lead.submit(first)).body.errorCode).toBe('PAYMENT_CLOSED');
  expect((await lead.order(dateId, 6)).body.errorMessage).toBe('Sorry, only 5 seats are left.');
  expect((await crew.extra()).booked).toBe(4);

  await lead.submit(second, CARDS.secure);
  await lead.send('release', await lead.hold(dateId, 3));
  expect(harness.intentsOf(second)).toMatchObject([{ status: 'canceled' }]);
  expect((await crew.extra()).booked).toBe(0);
});

test('a card that comes after the hold is charged only if the seats are still free', async () => {
  const { lead, crew, dateId } = await offer();
  const [three, two] = [await lead.hold(dateId, 3), await crew.hold(dateId, 2)];
  harness.server.passSeconds(15 * 60);
  await crew.submit(two);
  await crew.hold(dateId, 1);

  expect((await lead.submit(three)).body.data.message).toBe(
    'Sorry, only 2 seats are left. Nothing was charged.',
  );
  expect(harness.charged(three, two)).toEqual([9000]);
});

async function lateMoney(meanwhile) {
  const offered = await offer({ brand: FEE_ON_ALL });
  const { lead, dateId } = offered;
  const selection = await lead.hold(dateId, 5);
  harness.stripe.leaveProcessing();
  expect((await lead.submit(selection)).body.data.checking).toBe(true);
  harness.stripe.leaveProcessing(false);
  harness.server.passSeconds(16 * 60);
  await reconcile(harness.server.context);
  await meanwhile(offered);
  harness.stripe.settleIntent(harness.intentsOf(selection)[0].id, 'succeeded');
  await harness.stripe.webhooksDelivered();
  return { ...offered, selection };
}

const resell = async ({ crew, dateId }) => crew.submit(await crew.hold(dateId, 1));

test('money that arrives after the hold gets the seats if they are free', async () => {
  const { lead, selection } = await lateMoney(() => null);
  expect((await lead.send('check', selection)).body.data.success).toBe(true);
  expect((await lead.extra()).guest_purchases).toHaveLength(5);
});

test('money that arrives after a seat was resold is refunded, and the guest is told', async () => {
  const { lead, selection } = await lateMoney(resell);

  expect((await lead.send('check', selection)).body.data.message).toContain('refunding it in full');
  expect(harness.refundsOf(selection)).toMatchObject([{ amount: 23_063, status: 'succeeded' }]);
  expect((await lead.extra()).booked).toBe(1);
  expect((await lead.lines()).slice(-2)).toEqual(['refund extra -225', 'refund fee -5.63']);
  expect(await lead.mails()).toEqual(['seats-gone']);
  expect((await harness.server.relay.nextTo(lead.user.email)).text).toContain(
    'Total refund: €230.63',
  );
});

test('an automatic refund that Stripe missed is made by the reconciler', async () => {
  harness.stripe.drop('refunds.create');
  const { selection } = await lateMoney(resell);
  expect(harness.refundsOf(selection)).toEqual([]);

  harness.stripe.resume();
  await reconcile(harness.server.context);
  expect(harness.refundsOf(selection)).toMatchObject([{ amount: 23_063 }]);
});

test('only a refund of all of an order frees its seats', async () => {
  const { lead, dateId } = await offer();
  await lead.submit(await lead.hold(dateId, 2));
  const [{ id: payment_id }] = await lead.history();

  await harness.office('refunds', lead, { payment_id, amount: 45 });
  expect((await lead.extra()).booked).toBe(2);
  await harness.office('refunds', lead, { payment_id });
  expect(await lead.extra()).toMatchObject({ booked: 0, guest_purchases: [] });
});

test.each([
  [{ totalAmount: 44 }, {}, 400, 'total cost is €45.00'],
  [{ people: [{ firstName: ' ', lastName: 'Lee' }] }, {}, 400, 'Please fill all guest names'],
  [{ people: [{ firstName: 'Bo' }] }, {}, 400, 'Please fill all guest names'],
  [{ people: [] }, {}, 400, 'Please fill all guest names'],
  [{ people: [{ firstName: 'Bo', lastName: 'Lee', passengerId: 99_999 }] }, {}, 404, 'not find'],
  [{}, { booking: { isOnHold: true } }, 400, 'on hold'],
  [{}, { booking: { hidesExtras: true } }, 404, 'not find'],
  [{}, { startDate: '2028-01-19' }, 400, 'Booking is now closed.'],
])('an order with %j on a booking with %j is refused', async (changes, fixture, status, cause) => {
  const { lead, dateId } = await offer(fixture);
  expect(await lead.order(dateId, 1, changes)).toMatchObject({
    status,
    body: { errorMessage: expect.stringContaining(cause) },
  });
});

test("names can be corrected by anyone on the booking, and nobody else's can", async () => {
  const { lead, crew, dateId } = await offer();
  const { lead: stranger } = await offer();
  await lead.submit(await lead.hold(dateId, 2));
  const [one, two] = (await lead.extra()).guest_purchases;
  const rename = async (guest, ...guests) =>
    (await guest.call('POST /v1/update-booking-services-names', { guests })).status;

  expect((await stranger.order(dateId, 1)).status).toBe(404);
  expect(await rename(stranger, { ...one, name: 'Eve' })).toBe(404);
  expect(await rename(crew, { ...one, name: 'Eve' }, { ...two, name: ' ' })).toBe(400);
  expect(await rename(crew, { ...two, name: '<b>Łucja</b>' })).toBe(200);
  expect((await lead.extra()).guest_purchases).toEqual([one, { ...two, name: '<b>Łucja</b>' }]);
});

test('an extra that is withdrawn stays, closed, on a booking that had bought it', async () => {
  const { lead, dateId } = await offer();
  await lead.submit(await lead.hold(dateId, 1));
  const withdraw = sql`update extras set is_offered = false where route_id = ${lead.booking.routeId}`;
  await harness.server.context.db.execute(withdraw);

  expect(await lead.extra()).toMatchObject({ booking_time_expired: true, guest_purchases: [{}] });
});

test("the summary counts sold seats and another guest's hold as booked", async () => {
  const { lead, crew, dateId } = await offer();
  await lead.submit(await lead.hold(dateId, 1));
  await crew.hold(dateId, 1);
  const token = await tokenOf(harness.server, lead.user);
  const { body } = await harness.server.call('GET /v2/gv/summary', { token });
  expect(body.data.services).toMatchObject([{ booked: 2, held: 1 }]);
});

test('an extra is sold out only once its seats are paid for', async () => {
  const { lead, crew, dateId } = await offer();
  await lead.submit(await lead.hold(dateId, 5));
  expect(await crew.extra()).toMatchObject({ booked: 5, held: 0 });
  expect((await crew.order(dateId, 1)).body.errorMessage).toContain('sold out');
});
