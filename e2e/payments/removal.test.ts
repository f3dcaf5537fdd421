import { addExtra } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { CARDS, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

test('a removed guest stops holding money and seats, and is charged nothing', async () => {
  const [lead, friend] = await harness.book({ guests: 2 });
  const { id: bookingId, placeIds } = lead.booking;
  const dateId = await addExtra(harness.server, lead.booking, { capacity: 2 });
  await friend.hold(dateId, 2);
  const abandoned = await friend.start(2000);
  await friend.submit(abandoned, CARDS.secure);
  const tryBoth = async () => [(await lead.ask(2000)).status, (await lead.order(dateId, 2)).status];
  expect(await tryBoth()).toEqual([400, 400]);

  const removal = { bookingId, passengerId: placeIds[1], clearDetails: true };
  await lead.call('POST /v2/gv/withdraw-invitation', removal);

  expect(await tryBoth()).toEqual([200, 200]);
  expect(harness.intentsOf(abandoned).map(({ status }) => status)).toEqual(['canceled']);
});
