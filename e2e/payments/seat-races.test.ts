import { addExtra, startPostgres } from '@gangway/server/testing';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { PaymentHarness } from './payment-harness';

// The embedded database runs one transaction at a time, and so can show no race.
const harness = new PaymentHarness();
let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
  await harness.open({ DATABASE_URL: await postgres.createDatabase() });
});
afterAll(async () => {
  await harness.close();
  await postgres?.remove();
});

async function fourFriends() {
  const friends = await harness.book({ guests: 4 });
  return { friends, dateId: await addExtra(harness.server, friends[0].booking) };
}

test('of four friends who pay for the same person at once, one is charged', async () => {
  const { friends, dateId } = await fourFriends();
  const orders = await Promise.all(
    friends.map((one) => one.order(dateId, 1, { knownSeatIds: [] })),
  );
  const selections = orders.map(({ body }) => body.data);
  await Promise.all(friends.map((one, index) => one.submit(selections[index])));
  expect(harness.charged(...selections)).toEqual([4500]);
});

test('of four friends who rename the same seat at once, one succeeds and three are told', async () => {
  const { friends, dateId } = await fourFriends();
  const [lead] = friends;
  await lead.submit(await lead.hold(dateId, 1));
  const [seat] = (await lead.extra()).guest_purchases;
  const answers = await Promise.all(
    friends.map((one, index) =>
      one.call('POST /v1/update-booking-services-names', {
        guests: [{ ...seat, name: `Name ${index}`, based_on: seat }],
      }),
    ),
  );

  const statuses = answers.map(({ status }) => status);
  expect([...statuses].sort()).toEqual([200, 409, 409, 409]);
  expect((await lead.extra()).guest_purchases).toMatchObject([
    { name: `Name ${statuses.indexOf(200)}` },
  ]);
});
