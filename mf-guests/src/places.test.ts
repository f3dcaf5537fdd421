import {
  downloads,
  eventually,
  expectAccessible,
  field,
  fill,
  follow,
  openPage,
  press,
  reloadPage,
  screen,
  see,
  seeEach,
  server,
  user,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import {
  CALLUM,
  EMPTY_PLACE,
  GUEST_LIST,
  LENA,
  MAYA,
  backToGuests,
  expectStatus,
  guestRow,
  guestRows,
  openAsLead,
  openPlace,
  stored,
} from './testing.js';

const inviteButtons = () => screen.queryAllByRole('button', { name: 'Invite Passenger' });

async function download(button) {
  const before = downloads.length;
  await press(button);
  await eventually(() => downloads).toHaveLength(before + 1);
  expect(await downloads.at(-1).text()).toMatch(/^%PDF-/);
  return downloads.at(-1).name;
}

test('the lead sees who is complete, what is missing and whom to invite', async () => {
  await openPage(GUEST_LIST, { as: 'lead@example.com' });
  await see('Every guest needs a unique email address.');
  await seeEach(guestRows, [
    /Lena Marsh.*Complete.*Lead Passenger$/,
    /Callum Reyes.*Complete.*Guest Invited Signed in.*Remove guest$/,
    /Maya Okafor.*Incomplete.*Missing: email, date of birth, .*phone number.*Invite Passenger$/,
    /Please add details.*Incomplete.*Missing: all details.*Invite Passenger$/,
  ]);
  await expectAccessible();
});

test('an invited guest edits their own place and only looks at the others', async () => {
  await openPage(GUEST_LIST, { as: 'crew@example.com' });
  await eventually(guestRows).toHaveLength(4);
  expect(inviteButtons()).toEqual([]);

  await openPlace(CALLUM);
  expect(field('Passport number')).toHaveValue('CR7720002');
  expect(field('First name')).toHaveAttribute('autocomplete', 'given-name');

  await backToGuests();
  await openPlace(MAYA);
  await seeEach(
    () => screen.getAllByRole('definition'),
    [
      'Maya Okafor',
      'Incomplete Not invited',
      'Email, Date of birth, City of birth, Country of residence, Passport number, Phone number',
    ],
  );
  expect(screen.queryByRole('textbox')).toBeNull();
  await expectAccessible();
});

test('a guest who follows a link to no place finds the way back', async () => {
  await openPage(`${GUEST_LIST}/999999/edit`, { as: 'lead@example.com' });
  await screen.findByRole('heading', { name: 'We could not find this guest' });
  await expectAccessible();
  await backToGuests();
  await eventually(guestRows).toHaveLength(4);
});

test.each([
  ['Łucja', 'Đurić'],
  ['Nguyễn Thị', 'Hà'],
  ['<b>Ann</b>', "O'Brien-Smith"],
])('a guest sees the name %s %s intact, and as text', async (first, last) => {
  await openAsLead(EMPTY_PLACE);
  await fill('First name', first);
  await fill('Last name', last);
  await user.tab();
  await expectStatus('Saved');

  reloadPage();
  await eventually(() => field('First name')).toHaveValue(first);
  await backToGuests();
  expect(within(await guestRow(EMPTY_PLACE)).getByRole('link').textContent).toBe(
    `${first} ${last}`,
  );
});

test('a guest downloads the receipt, but no individual confirmation', async () => {
  await openAsLead(LENA);
  expect(await download('PDF receipt')).toBe('receipt-AZ-1001.pdf');
  expect(screen.queryByRole('button', { name: /confirmation/ })).toBeNull();
  expect(screen.getByRole('link', { name: 'hello@azure-wake.example' })).toBeVisible();
});

test('an admin corrects a place and gets its confirmation, but cannot invite', async () => {
  await openPage(await server.viewAsLink('AZ-1001'));
  await follow(/Guests Details/);
  await eventually(guestRows).toHaveLength(4);
  expect(inviteButtons()).toEqual([]);

  await openPlace(LENA);
  expect(field('First name')).toHaveAttribute('autocomplete', 'off');
  await fill('City of birth', 'Bath');
  await expectStatus('Saved');
  const { id, birth_city } = await stored(LENA);
  expect(birth_city).toBe('Bath');
  expect(await download('Individual passenger confirmation')).toBe(
    `confirmation-AZ-1001-${id}.pdf`,
  );
});
