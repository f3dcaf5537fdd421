import {
  choose,
  dialog,
  eventually,
  expectAccessible,
  field,
  fill,
  press,
  region,
  screen,
  see,
  server,
  tick,
  waitFor,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import { confirm, openOffice } from '../testing.js';

const place = (name) => within(region('Passengers')).getByRole('listitem', { name });
const group = (name) => within(dialog()).findByRole('group', { name });

async function pressFor(name, button) {
  await press(button, await waitFor(() => place(name)));
}

async function crewsPlace() {
  const { id, booking_passengers } = await server.booking('crew@example.com', 'AZ-1001');
  return { bookingId: id, passengerId: booking_passengers.find(({ is_self }) => is_self).id };
}

async function saveAsCrew(body) {
  const { bookingId, passengerId } = await crewsPlace();
  const call = `PUT /v1/bookings/${bookingId}/bookingpassengers/${passengerId}`;
  await server.call(call, { as: 'crew@example.com', body });
}

test("an admin corrects a passenger, and does not undo the guest's own edit", async () => {
  await openOffice('/office/bookings/AZ-1001');
  await pressFor('Callum Reyes', 'Correct');
  await fill('Passport number', 'CR0000009');
  await fill('Phone number', '12');
  await press('Save', dialog());
  await eventually(() => field('Phone number')).toHaveAccessibleDescription(/not valid/);

  await saveAsCrew({ occupation: 'Lighthouse keeper' });
  await fill('Phone number', '0044 7700 900456');
  await confirm('Save');
  await see(/Lighthouse keeper.*\+447700900456/, () => place('Callum Reyes'));
  expect(place('Callum Reyes')).toHaveTextContent('CR0000009');
  expect(region('Activity')).toHaveTextContent('Passport number, Phone number');
  expect(region('Activity')).not.toHaveTextContent('CR0000009');
});

test("a clerk is asked before replacing a guest's newer edit", async () => {
  await openOffice('/office/bookings/AZ-1001');
  await pressFor('Callum Reyes', 'Correct');
  await fill('Passport number', 'OFFICE1');
  await fill('Occupation', 'Pilot');
  await saveAsCrew({ passport_no: 'GUEST1', occupation: 'Diver' });
  await press('Save', dialog());
  await tick('Keep theirs: GUEST1', await group(/Passport number/));
  await press('Save', dialog());
  await see('Please choose which to keep.', dialog);
  await expectAccessible();

  await tick(/Keep mine/, await group(/Occupation/));
  await saveAsCrew({ occupation: 'Rigger' });
  await press('Save', dialog());
  await screen.findByLabelText('Keep theirs: Rigger');
  await tick(/Keep mine/, await group(/Occupation/));
  await confirm('Save');
  await see(/Pilot.*GUEST1/, () => place('Callum Reyes'));
});

test('a clerk records a stateless child with one name, whose guardian is then replaced', async () => {
  await openOffice('/office/bookings/AZ-1001');
  await pressFor('Guest 4', 'Correct');
  await fill('First name', 'Wulandari');
  await tick(/One name only/);
  await choose('Sex', 'Female');
  await fill('Date of birth', `${new Date().getFullYear() - 4}-03-01`);
  await fill('City of birth', 'Medan');
  await choose('Nationality', 'Stateless');
  await choose('Country of residence', 'Germany');
  await choose('Travel document', 'Identity card');
  await fill('Identity card number', 'ID42');
  await confirm('Save');
  await see(/Stateless.*Identity card numberID42.*GuardianLena Marsh/, () => place('Wulandari'));
  expect(within(place('Wulandari')).getByText('Complete')).toBeVisible();

  await pressFor('Wulandari', 'Correct');
  await choose('Guardian', 'Callum Reyes');
  await confirm('Save');
  await see('GuardianCallum Reyes', () => place('Wulandari'));

  // The guardian is replaced while their own details are open.
  await pressFor('Callum Reyes', 'Correct');
  await fill('Passport number', 'OFFICE2');
  const newcomer = { email: 'bo@example.com', fname: 'Bo', lname: 'Berg', clearDetails: true };
  const body = { templateSlug: 'passenger-booking-link-pop', ...(await crewsPlace()), ...newcomer };
  await server.call('POST /v1/send-notification', { as: 'lead@example.com', body });
  await confirm('Save');
  await see('This place has passed to someone else');
  await eventually(() => place('Bo Berg')).not.toHaveTextContent('OFFICE2');
  expect(place('Wulandari')).toHaveTextContent('GuardianLena Marsh');
});

test('an admin replaces a guest, and removes the newcomer', async () => {
  await openOffice('/office/bookings/AZ-1001');
  await pressFor('Callum Reyes', 'Replace');
  await fill('Last name', 'Wulandari');
  await fill('Email', 'wulandari@example.com');
  await expectAccessible();
  await confirm('Replace and invite');
  await see('Invitation sent to wulandari@example.com', () => place('Wulandari'));
  expect(region('Passengers')).not.toHaveTextContent('CR7720002');

  await pressFor('Wulandari', 'Remove');
  await confirm('Remove guest');
  await eventually(() => region('Passengers')).not.toHaveTextContent('Wulandari');
});
