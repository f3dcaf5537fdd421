import { addExtra, tokenOf, readPdf } from '@gangway/server/testing';
import { expect, test } from '@jest/globals';
import { sql } from 'drizzle-orm';
import { CARDS, usePaymentHarness } from './payment-harness';

const harness = usePaymentHarness();

const ANN = { firstName: 'Ann', lastName: 'Lee' };
const BO = { firstName: 'Bo', lastName: 'Berg' };
const WULANDARI = { firstName: '', lastName: 'Wulandari' };

async function offer() {
  const [lead, crew] = await harness.book({ guests: 2 });
  const dateId = await addExtra(harness.server, lead.booking);
  const order = (guest, people, knownSeatIds = []) =>
    guest.order(dateId, people.length, { people, knownSeatIds });
  const hold = async (...args) => (await order(...args)).body.data;
  const buy = async (guest, ...args) => guest.submit(await hold(guest, ...args));
  const seats = async () => (await lead.extra()).guest_purchases;
  async function linkedPlaces() {
    const { rows } = await harness.server.context.db.execute(sql`
      select passenger_id from extra_seats s join extra_orders o on o.id = s.order_id
      where o.extra_date_id = ${dateId} and o.status = 'paid' order by s.id`);
    return rows.map((row) => row.passenger_id);
  }
  return { lead, crew, dateId, order, hold, buy, seats, linkedPlaces };
}

const rename = (guest, ...guests) =>
  guest.call('POST /v1/update-booking-services-names', { guests });

test('a buyer who never heard that they had paid cannot order the same people again', async () => {
  const { lead, order, buy, seats } = await offer();
  await buy(lead, [ANN, BO]);

  expect(await order(lead, [ANN, { firstName: 'BO', lastName: 'Bérg' }])).toMatchObject({
    status: 409,
    body: {
      errorCode: 'CHOICE_OUTDATED',
      errorMessage: 'Ann Lee and Bo Berg already have seats on this extra.',
    },
  });
  expect(await seats()).toHaveLength(2);
});

test('a card is not charged for someone whose seat a friend has bought meanwhile', async () => {
  const { lead, crew, hold, buy } = await offer();
  const selection = await hold(lead, [ANN, BO]);
  await buy(crew, [BO]);

  expect((await lead.submit(selection)).body.data.message).toBe(
    'Bo Berg already has a seat on this extra. Nothing was charged.',
  );
  expect(harness.charged(selection)).toEqual([]);
  expect((await crew.extra()).booked).toBe(1);
});

test("nobody pays for a person while a friend's card may be doing so", async () => {
  const { lead, crew, order, hold, buy } = await offer();
  const [mine, theirs] = [await hold(lead, [BO]), await hold(crew, [BO])];
  await crew.submit(theirs, CARDS.secure);

  expect((await lead.submit(mine)).body.data.message).toContain('Bo Berg is under way');
  expect((await order(lead, [BO])).body.errorCode).toBe('PAYMENT_UNDER_WAY');
  expect(harness.charged(mine)).toEqual([]);

  await crew.send('release', theirs);
  expect((await buy(lead, [BO])).body.data.success).toBe(true);
});

test('two friends who buy for different people are not bothered', async () => {
  const { lead, crew, hold } = await offer();
  const [mine, theirs] = [await hold(lead, [ANN]), await hold(crew, [BO])];
  await Promise.all([lead.submit(mine), crew.submit(theirs)]);
  expect(harness.charged(mine, theirs)).toEqual([4500, 4500]);
});

test('a namesake gets a seat once the buyer has confirmed it, and only one', async () => {
  const { lead, order, buy, seats } = await offer();
  await buy(lead, [ANN]);
  const known = (await seats()).map(({ id }) => id);

  await buy(lead, [ANN], known);
  expect(await seats()).toHaveLength(2);
  expect((await order(lead, [ANN], known)).body.errorCode).toBe('CHOICE_OUTDATED');
});

test('an order that does not say which seats it knows of is taken at its word', async () => {
  const { lead, dateId, seats } = await offer();
  await lead.submit(await lead.hold(dateId, 1));
  await lead.submit(await lead.hold(dateId, 1));
  expect(await seats()).toHaveLength(2);
});

test('two guests rename different seats, and neither overwrites the same one unasked', async () => {
  const { lead, crew, buy, seats } = await offer();
  await buy(lead, [ANN, BO]);
  const [one, two] = await seats();
  const edit = (seat, name) => ({ ...seat, name, based_on: seat });

  await rename(lead, edit(one, 'Anna'));
  await rename(crew, edit(two, 'Bob'));
  expect(
    await rename(lead, edit({ ...one, name: 'Anna' }, 'Hanna'), edit(two, 'Boris')),
  ).toMatchObject({
    status: 409,
    body: { errorCode: 'EDIT_CONFLICT', errorMessage: expect.stringContaining('Bob Berg') },
  });
  expect(await seats()).toMatchObject([{ name: 'Anna' }, { name: 'Bob' }]);
  // The same change again, as after an answer that was lost.
  expect((await rename(crew, edit(two, 'Bob'))).status).toBe(200);
});

test('a person with one name gets a seat, keeps it through a rename, and is on the ticket', async () => {
  const { lead, order, buy, seats } = await offer();
  expect((await order(lead, [WULANDARI])).status).toBe(400);
  await buy(lead, [{ ...WULANDARI, singleName: true }, BO]);
  const [one, two] = await seats();
  const suharto = { id: two.id, name: '', last_name: 'Suharto', single_name: 1 };
  expect((await rename(lead, one, suharto)).status).toBe(200);

  const path = `/v1/pdf-ticket/${lead.booking.reference}/${(await lead.extra()).id}`;
  const headers = { authorization: `Bearer ${await tokenOf(harness.server, lead.user)}` };
  const [page] = await readPdf(
    await (await fetch(harness.server.url + path, { headers })).arrayBuffer(),
  );
  expect(page.text).toMatch(/Ticket number Wulandari \d{6} Suharto \d{6}/);
});

test('a passenger who is known by one name needs no flag', async () => {
  const [lead] = await harness.book({ places: [{ lastName: 'Wulandari', singleName: true }] });
  const dateId = await addExtra(harness.server, lead.booking);
  expect((await lead.order(dateId, 1, { people: [WULANDARI] })).status).toBe(200);
});

test('a seat is linked to the passenger whom it names, and to nobody once it is given away', async () => {
  const { lead, buy, seats, linkedPlaces } = await offer();
  const [first, second] = lead.booking.placeIds;
  const guestOne = { firstName: 'guest', lastName: '1' };
  await buy(lead, [guestOne, guestOne, BO]);
  expect(await linkedPlaces()).toEqual([first, null, null]);

  const [one, two, three] = await seats();
  await rename(
    lead,
    { ...one, name: 'Cy' },
    { ...two, name: 'Di' },
    { ...three, name: 'Guest', last_name: '2' },
  );
  expect(await linkedPlaces()).toEqual([null, null, second]);
});

test("an extra's receipt carries its ticket, and a trip payment's carries none", async () => {
  const { lead, buy } = await offer();
  await buy(lead, [ANN, BO]);
  const { text, attachments } = await harness.server.relay.nextTo(lead.user.email);
  expect(text).toContain('Your ticket is attached.');
  const [page] = await readPdf(Uint8Array.from(attachments[0].content).buffer);
  expect(page.text).toMatch(/Wine tasting .*Ann Lee .*Bo Berg/);

  await lead.pay(100);
  expect((await harness.server.relay.nextTo(lead.user.email)).attachments).toEqual([]);
});
