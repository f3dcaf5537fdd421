import {
  dialog,
  eventually,
  expectAccessible,
  field,
  fill,
  listItems,
  network,
  openPage,
  press,
  region,
  reloadPage,
  screen,
  see,
  server,
  signIn,
  tick,
  waitFor,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';

const [CALLUM, MAYA, EMPTY_PLACE] = [1, 2, 3];

const row = (place) => listItems(screen.getByRole('list', { name: 'Guests' }))[place];
const stored = async (place) =>
  (await server.booking('lead@example.com', 'AZ-1001')).booking_passengers[place];

async function pressFor(place, button) {
  await press(button, await waitFor(() => row(place)));
}

async function enterEmail(email) {
  await fill('Email', email);
  await fill('Confirm email', email);
}

const openGuestList = () =>
  openPage('/booking/AZ-1001/details', { as: 'lead@example.com', with: ['guests'] });

test('an invitation is resent, then withdrawn', async () => {
  await openGuestList();
  await pressFor(EMPTY_PLACE, 'Invite Passenger');
  await press('Send invitation');
  await eventually(() => field('First name')).toHaveFocus();
  await fill('First name', 'Sam');
  await fill('Last name', 'Vane');
  await enterEmail('sam@example.com');
  await press('Send invitation');

  await eventually(() => screen.queryByRole('dialog')).toBeNull();
  await pressFor(EMPTY_PLACE, 'Resend');
  await eventually(server.inbox).toHaveLength(2);

  await pressFor(EMPTY_PLACE, 'Withdraw');
  await see('the link we sent stops working', dialog);
  await expectAccessible();
  await press('Withdraw invitation');
  await see(/Sam Vane.*Not invited/, () => row(EMPTY_PLACE));
  await eventually(() =>
    within(row(EMPTY_PLACE)).getByRole('button', { name: 'Invite Passenger' }),
  ).toHaveFocus();
});

test('someone with one name takes a filled place, and starts blank', async () => {
  await openGuestList();
  await pressFor(MAYA, 'Invite Passenger');
  expect(await screen.findByLabelText('Yes, keep the details')).toBeChecked();
  await tick('One name only');
  await fill('Name', 'Wulandari');
  await enterEmail('wulandari@example.com');
  await press('Send invitation');
  await see('Please say whether this is the same person', dialog);
  await expectAccessible();

  await tick('No, delete the details');
  await press('Send invitation');
  await see(/Wulandari.*Not signed in yet/, () => row(MAYA));
  expect(await stored(MAYA)).toMatchObject({ single_name: 1, nationality: null });
});

test('a guest who has dropped out is replaced by someone who has an account', async () => {
  await openGuestList();
  await see(/Signed in.*sent to crew@example.com/, () => row(CALLUM));
  await pressFor(CALLUM, 'Replace guest');
  await see('Callum Reyes will lose access', dialog);
  await fill('First name', 'Emma');
  await fill('Last name', 'Tate');
  await enterEmail('crew@example.com');
  await press('Replace guest', dialog());
  await see('belongs to the guest who has the place', dialog);

  await enterEmail('empty@example.com');
  const held = network.holdNext('send-notification');
  await press('Replace guest', dialog());
  await (await held).loseResponse();
  await within(dialog()).findByRole('alert');
  await press('Replace guest', dialog());
  await eventually(() => screen.queryByRole('dialog')).toBeNull();

  await see(/Emma Tate.*Not signed in yet/, () => row(CALLUM));
  expect(document.body).not.toHaveTextContent('changed in the meantime');
  expect((await stored(CALLUM)).passport_no).toBeNull();
  const { json } = await server.call('GET /v2/gv/booking', { as: 'crew@example.com' });
  expect(json.data).toEqual([]);

  // In the lead's browser, the newcomer signs in and lands on their own form.
  await openPage(await server.linkMailedTo('empty@example.com'), { with: ['guests'] });
  await see('signed in to another account');
  await expectAccessible();
  await signIn('empty@example.com');
  await eventually(() => field('First name')).toHaveValue('Emma');
  expect(field('Passport number')).toHaveValue('');
});

test('the lead and the office see that an invitation could not be delivered', async () => {
  const address = 'maya@example.invalid';
  await openGuestList();
  await pressFor(MAYA, 'Invite Passenger');
  await enterEmail(address);
  await press('Send invitation');
  await see('Guest successfully invited');

  // The mail leaves a moment after the call has been answered.
  const refusals = async () =>
    (await server.asAdmin('GET /v2/office/bookings/AZ-1001')).refusedMail;
  await eventually(refusals).toHaveLength(1);
  reloadPage();
  await see(`could not be delivered to ${address}`, () => row(MAYA));
  await expectAccessible();

  await openPage('/office/bookings/AZ-1001', { as: 'admin@example.com', with: ['office'] });
  await see(`Mail cannot be delivered to ${address}. The mail server says: 550 5.1.2`, () =>
    region('Mail'),
  );
});

test('a lead who changes to German midway is told what is wrong in German, and invites', async () => {
  await openGuestList();
  await pressFor(EMPTY_PLACE, 'Invite Passenger');
  await fill('First name', 'Sam');
  await press('Send invitation');
  await see('This field is required', dialog);

  // The dialog covers the language menu, so the choice comes from another tab.
  dispatchEvent(new StorageEvent('storage', { key: 'languageChoice', newValue: 'de' }));
  await eventually(() => field('Nachname')).toHaveAccessibleDescription(/Bitte füllen Sie/);
  await fill('Nachname', 'Vane');
  await fill('E-Mail-Adresse', 'sam@example.com');
  await fill('E-Mail-Adresse wiederholen', 'sam@example.com');
  await press('Einladung senden');
  await see(/Sam Vane.*Einladung an sam@example.com gesendet/);
});
