import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { findUserByEmail } from '../../records/accounts/users';
import { updateBooking } from '../../records/bookings/save-booking';
import { addBooking, addUser, tokenOf, viewAsToken } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const choose = (token, language) =>
  server.call('PUT /v2/gv/language', { token, body: { language } });
const languageFor = async (token) =>
  (await server.call('GET /v2/gv/summary', { token })).body.data.language;
const postInGerman = (path, body, token = '') =>
  fetch(server.url + path, {
    method: 'POST',
    headers: {
      'accept-language': 'de',
      'content-type': 'application/json',
      authorization: `Bearer ${token}`,
    },
    body: JSON.stringify(body),
  });

test("a guest has their own choice, else their invitation's language, else the booking's", async () => {
  const { db } = server.context;
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, places: [{}, {}] });
  const token = await tokenOf(server, lead);
  expect(await languageFor(token)).toBeUndefined();
  await updateBooking(db, booking.id, { language: 'en' });
  expect(await languageFor(token)).toBe('en');

  const email = 'jo@example.com';
  const place = { bookingId: booking.id, passengerId: booking.placeIds[1] };
  const invitation = { templateSlug: 'passenger-booking-link-pop', fname: 'Jo', lname: 'March' };
  await postInGerman('/v1/send-notification', { ...place, ...invitation, email }, token);
  const link = new URL(/http\S+/.exec((await server.relay.nextTo(email)).text)[0]);
  const password = { ...Object.fromEntries(link.searchParams), newPassword: 'ahoy there' };
  const friend = (await (await postInGerman('/reset-password', password)).json()).token;
  expect(await languageFor(friend)).toBe('de');
  expect(await findUserByEmail(db, email)).toMatchObject({
    language: null,
    lastSeenLanguage: 'de',
  });

  await choose(friend, 'en');
  expect(await languageFor(friend)).toBe('en');
  expect((await choose(friend, 'fr')).status).toBe(400);
  expect((await choose(await viewAsToken(server, booking.reference), 'de')).status).toBe(403);
  expect(await languageFor(token)).toBe('en');
});
