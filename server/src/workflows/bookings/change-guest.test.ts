import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { officeOf } from '../../testing/office';
import { COMPLETE_DETAILS, addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { allMailTo } from '../../testing/mail-queue';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

/** A lead, and Cy Holm, who has signed in and filled in his place. */
async function book() {
  const [lead, guest] = [await addUser(server), await addUser(server)];
  const place = {
    ...COMPLETE_DETAILS,
    ...{ firstName: 'Cy', lastName: 'Holm', userId: guest.id, invitedEmail: guest.email },
    acceptedAt: server.context.now(),
  };
  const booking = await addBooking(server, { lead, places: [{}, place] });
  const path = `/v2/office/bookings/${booking.reference}/passengers`;
  const post =
    (call) =>
    (body, id = booking.placeIds[1]) =>
      server.call(`POST ${path}/${id}/${call}`, { token: server.adminToken, body });
  const token = await tokenOf(server, guest);
  return {
    ...{ ...booking, ...officeOf(server, booking), lead, guest },
    remove: post('remove'),
    invite: post('invite'),
    guestsTrips: async () => (await server.call('GET /v2/gv/booking', { token })).body.data,
  };
}

const BO = { firstName: 'Bo', lastName: 'Berg', email: 'bo@example.com' };

test('a guest who drops out loses the booking and is told, and their place can then go', async () => {
  const trip = await book();
  expect((await trip.remove({})).body.errorCode).toBe('PLACE_ACCEPTED');
  expect((await trip.remove({ clearDetails: true })).status).toBe(200);

  expect(await trip.guestsTrips()).toEqual([]);
  const [mail] = await allMailTo(server, trip.guest);
  expect(mail.subject).toBe(`You are no longer on booking ${trip.reference}`);
  expect(mail.text).not.toContain('Ann Lee has taken');
  expect(await trip.log()).toEqual(['Removed a guest: Cy Holm']);
  expect((await trip.change({ passengers: 1 })).status).toBe(200);
});

test('a replacement is invited to a blank place, and a page that is out of date changes nothing', async () => {
  const trip = await book();
  const seen = { clearDetails: true, tenure: (await trip.show()).passengers[1].tenure };
  await trip.invite({ ...BO, ...seen });
  expect((await trip.invite({ ...BO, ...seen })).status).toBe(409);
  expect((await trip.remove(seen)).status).toBe(409);

  expect((await trip.show()).passengers[1]).toMatchObject({
    status: 'invited',
    details: { ...BO, passportNumber: null },
  });
  expect(await trip.guestsTrips()).toEqual([]);
  expect(await allMailTo(server, BO)).toMatchObject([
    { text: expect.stringContaining('/auth/set-password') },
  ]);
  expect(await trip.log()).toEqual(['Invited a guest: Bo Berg, in place of Cy Holm']);
});

test('someone who never signed in is removed with all that was entered for them', async () => {
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, places: [{}, COMPLETE_DETAILS] });
  await server.call(
    `POST /v2/office/bookings/${booking.reference}/passengers/${booking.placeIds[1]}/remove`,
    { token: server.adminToken, body: {} },
  );
  expect((await officeOf(server, booking).change({ passengers: 1 })).status).toBe(200);
});

test("the lead, another booking's guest, a taken address and a cancelled booking are refused", async () => {
  const [trip, other] = [await book(), await book()];
  const sure = { clearDetails: true };
  const before = await trip.show();
  const answers = [
    await trip.remove(sure, trip.placeIds[0]),
    await other.remove(sure, trip.placeIds[1]),
    await trip.invite({ ...BO, ...sure, email: trip.lead.email }),
    await trip.invite({ ...BO, ...sure, email: trip.guest.email }),
  ];
  expect(answers.map(({ status }) => status)).toEqual([400, 404, 400, 409]);
  expect(await trip.show()).toEqual(before);

  await trip.cancel();
  expect((await trip.remove(sure)).body.errorMessage).toContain('cancelled');
});
