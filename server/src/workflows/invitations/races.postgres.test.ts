import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { eq } from 'drizzle-orm';
import { passengers } from '../../records/passengers/tables';
import { addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { startPostgres, type Postgres } from '../../testing/postgres';
import { startTestServer, type TestServer } from '../../testing/test-server';

// PGlite runs one transaction at a time, which would hide these.
let postgres: Postgres;
let server: TestServer;
beforeAll(async () => {
  postgres = await startPostgres();
  server = await startTestServer({ DATABASE_URL: await postgres.createDatabase() });
});
afterAll(async () => {
  await server?.stop();
  await postgres.remove();
});

async function setSail(size) {
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, places: Array(size).fill({}) });
  const token = await tokenOf(server, lead);
  const body = {
    templateSlug: 'passenger-booking-link-pop',
    bookingId: booking.id,
    fname: 'Jo',
    lname: 'March',
  };
  const invite = (passengerId, email) =>
    server.call('POST /v1/send-notification', { token, body: { ...body, passengerId, email } });
  return { ...booking, invite };
}

test('one address invited to five places at once gets one of them', async () => {
  const { placeIds, invite } = await setSail(6);
  const answers = await Promise.all(placeIds.slice(1).map((id) => invite(id, 'jo@example.com')));
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 400, 400, 400, 400]);
});

test('when a guest accepts just as the lead corrects the address, exactly one of them wins', async () => {
  const guest = await addUser(server);
  const token = await tokenOf(server, guest);
  for (let round = 0; round < 10; round++) {
    const {
      reference,
      placeIds: [, placeId],
      invite,
    } = await setSail(2);
    await invite(placeId, guest.email);

    // Each round gives the lead a longer start, so that the two meet at every step.
    const correcting = invite(placeId, 'other@example.com');
    for (let step = 0; step < round; step++) await server.context.db.execute('select 1');
    const opened = await server.call(`GET /v2/gv/booking/${reference}`, { token });
    const corrected = await correcting;

    const place = await server.context.db.query.passengers.findFirst({
      where: eq(passengers.id, placeId),
    });
    expect([
      [200, 409, true, true],
      [400, 200, false, false],
    ]).toContainEqual([
      opened.status,
      corrected.status,
      place.userId === guest.id,
      place.acceptedAt !== null,
    ]);
  }
});
