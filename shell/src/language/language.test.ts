import {
  alert,
  eventually,
  expectAccessible,
  field,
  fill,
  network,
  openPage,
  press,
  PASSWORD,
  screen,
  see,
  server,
  signIn,
  user,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const language = () => document.documentElement.lang;
const choose = async (name: string) =>
  user.selectOptions(await screen.findByLabelText(/^(Language|Sprache)$/), name);
const setLanguage = (reference: string, code: string) =>
  server.asAdmin(`PUT /v2/office/bookings/${reference}`, { language: code });

async function languageOf(as: string) {
  const { json } = await server.call('GET /v2/gv/summary', { as });
  return (json as { data: { language?: string } }).data.language;
}

test('a choice on the sign-in page loses nothing, stays with the account, and binds nobody else', async () => {
  await openPage('/auth/login');
  await fill('Email', 'crew@example.com');
  await press('Sign in');
  await choose('Deutsch');
  await see('Willkommen an Bord');
  expect(field('E-Mail-Adresse')).toHaveValue('crew@example.com');
  expect(field('Passwort')).toHaveAccessibleDescription(/Feld/);
  await expectAccessible();

  await fill('Passwort', PASSWORD);
  await press('Anmelden');
  await screen.findByRole('button', { name: 'Menü „Meine Reisen“' });
  await eventually(() => localStorage.getItem('languageChoice')).toBeNull();
  expect(await languageOf('crew@example.com')).toBe('de');

  await press('Abmelden');
  await fill('E-Mail-Adresse', 'lead@example.com');
  await fill('Passwort', PASSWORD);
  await press('Anmelden');
  await eventually(language).toBe('en');
  expect(await languageOf('lead@example.com')).toBeUndefined();
});

test("a booking's language gives way to a choice, which waits for a signal", async () => {
  await setLanguage('AZ-1001', 'de');
  const { bus } = await openPage('/booking/AZ-1001/summary', { as: 'lead@example.com' });
  await eventually(language).toBe('de');
  // A remote that has no German says so to a screen reader.
  expect((await screen.findByText('[summary/Summary]')).closest('[lang]')).toHaveAttribute(
    'lang',
    'en',
  );

  const held = network.holdNext('PUT /v2/gv/language');
  await choose('English');
  (await held).drop();
  expect(language()).toBe('en');
  bus.emit('booking:changed');
  await eventually(() => localStorage.getItem('languageChoice')).toBeNull();
  expect(await languageOf('lead@example.com')).toBe('en');
});

test('a link starts the page in its language, another tab changes it, and the office is English', async () => {
  await openPage('/auth/login?lang=de');
  await see('Willkommen an Bord');
  expect(location.search).toBe('');
  await fill('E-Mail-Adresse', 'admin@example.com');
  await fill('Passwort', PASSWORD);
  await press('Anmelden');
  await see('[office/Office]');
  expect(language()).toBe('en');
  await press('Sign out');

  await signIn('admin@example.com', 'wrong');
  await see('do not match', alert);
  dispatchEvent(new StorageEvent('storage', { key: 'languageChoice', newValue: 'de' }));
  await see('Passwort', alert);
});

test("a choice on a mailed link's page is not that of whoever is signed in", async () => {
  await openPage('/auth/reset-password?userId=999&resetCode=spent', { as: 'lead@example.com' });
  await screen.findByRole('link', { name: 'Get a new link' });
  await choose('Deutsch');
  await see('Neuen Link anfordern');
  expect(localStorage.getItem('languageChoice')).toBe('de');
  expect(await languageOf('lead@example.com')).toBeUndefined();
});

test("an admin's choice in a guest's view is not the guest's", async () => {
  await openPage(await server.viewAsLink('AZ-1002'));
  await screen.findByRole('button', { name: 'My Trips menu' });
  const before = await languageOf('lead@example.com');
  await choose('Deutsch');
  await see('Gastansicht');
  expect(localStorage.getItem('languageChoice')).toBeNull();
  expect(document.cookie).not.toContain('language');
  expect(await languageOf('lead@example.com')).toBe(before);
});
