import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

/** Gives a function that saves names, and tells how that went and what is stored afterwards. */
async function leadsBooking() {
  const lead = await addUser(server);
  const { id } = await addBooking(server, { lead });
  const token = await tokenOf(server, lead);
  return async (names, replaces?) => {
    const body = { bookingId: id, friends_booking_reference: names, replaces };
    const answer = await server.call('POST /v1/guest/booking', { token, body });
    const [booking] = (await server.call('GET /v2/gv/booking', { token })).body.data;
    return [answer.body.errorCode ?? 'saved', booking.friends_booking_reference];
  };
}

test('friends typed offline do not overwrite those saved since on another device', async () => {
  const save = await leadsBooking();
  await save('Bo Berg', ['']);

  expect(await save('Cy', [''])).toEqual(['EDIT_CONFLICT', 'Bo Berg']);
  expect(await save('Cy', ['Bo Berg'])).toEqual(['saved', 'Cy']);
  expect(await save('Di')).toEqual(['saved', 'Di']);
});

test('a save whose answer was lost can be repeated or added to, and cannot land late', async () => {
  const save = await leadsBooking();
  await save('Bo', ['']);

  expect(await save('Bo', [''])).toEqual(['saved', 'Bo']);
  expect(await save('Bo Berg', ['', 'Bo'])).toEqual(['saved', 'Bo Berg']);
  expect(await save('Bo', [''])).toEqual(['EDIT_CONFLICT', 'Bo Berg']);
});
