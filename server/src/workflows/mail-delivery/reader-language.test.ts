import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { updateUser } from '../../records/accounts/users';
import { updateBooking } from '../../records/bookings/save-booking';
import { addBooking, addUser, tokenOf } from '../../testing/fixtures';
import { startTestServer, type TestServer } from '../../testing/test-server';

let server: TestServer;
beforeAll(async () => {
  server = await startTestServer();
});
afterAll(() => server.stop());

const languageOf = ({ html }) => /<html lang="(\w+)"/.exec(html)[1];
const post = (path, language, body, token?) =>
  server.call(`POST ${path}`, { token, body, headers: { 'accept-language': language } });

async function resetMail({ email }, browser) {
  await post('/v2/forgotten-password', browser, { email });
  return server.relay.nextTo(email);
}

test("a guest's choice beats the booking's language, which beats the browser's", async () => {
  const { db } = server.context;
  const lead = await addUser(server);
  const { id } = await addBooking(server, { lead });
  const mail = await resetMail(lead, 'de-AT');
  expect(mail.subject).toBe('Passwort zurücksetzen');
  expect(mail.text).toMatch(/&lang=de\n.*2 Stunden/s);

  await updateBooking(db, id, { language: 'en' });
  const english = await resetMail(lead, 'de');
  expect(languageOf(english)).toBe('en');
  expect(english.text).not.toContain('lang=');

  await updateUser(db, lead.id, { language: 'de' });
  expect(languageOf(await resetMail(lead, 'en'))).toBe('de');
});

test('staff are written to in English', async () => {
  expect(languageOf(await resetMail(await addUser(server, 'admin'), 'de'))).toBe('en');
});

test("an invitation is in the inviter's language, whatever the booking's", async () => {
  const lead = await addUser(server);
  const booking = await addBooking(server, { lead, places: [{}, {}], booking: { language: 'en' } });
  const email = 'jo@example.com';
  const place = { bookingId: booking.id, passengerId: booking.placeIds[1], email };
  const invitation = { templateSlug: 'passenger-booking-link-pop', fname: 'Jo', lname: 'March' };
  await post(
    '/v1/send-notification',
    'de',
    { ...place, ...invitation },
    await tokenOf(server, lead),
  );

  const { text } = await server.relay.nextTo(email);
  expect(text).toMatch(/^Guten Tag Jo!.*Abfahrt: Samstag, 17. Juni 2028.*Passwort festlegen:/s);
});

test('a reminder lists what is missing in the language that the guest last signed in with', async () => {
  const lead = await addUser(server);
  await updateUser(server.context.db, lead.id, { lastSeenLanguage: 'de' });
  const { id } = await addBooking(server, { lead, places: [{ firstName: 'Ann' }, {}] });
  const wanted = { templateSlug: 'details-missing', bookingId: id };
  await post('/v1/send-notification', 'en', wanted, server.adminToken);

  const { text } = await server.relay.nextTo(lead.email);
  expect(text).toMatch(/Noch offen: .*Geburtsdatum.*\nGast 2: Noch offen: /);
});

test('a mail that was queued with no language still goes out', async () => {
  const { db, mail } = server.context;
  const { id: userId, email } = await addUser(server);
  await mail.add(db, [{ kind: 'password-reset', userId }]);
  expect((await server.relay.nextTo(email)).subject).toBe('Reset your password');
});
