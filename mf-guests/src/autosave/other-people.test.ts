import {
  alert,
  deviceStorage,
  dialog,
  eventually,
  expectAccessible,
  field,
  fill,
  follow,
  network,
  press,
  reloadPage,
  screen,
  see,
  server,
  signIn,
  tick,
  user,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import {
  CALLUM,
  LENA,
  MAYA,
  RELOADS,
  SAVES,
  backToGuests,
  datePart,
  expectStatus,
  leadsBooking,
  openAsLead,
  openPlace,
  saveElsewhere,
  savesSent,
  stored,
} from '../testing.js';

test('a reload of the booking does not disturb a guest who is typing', async () => {
  await openAsLead(LENA);
  const held = network.holdNext(RELOADS);
  await fill('Middle names', 'Mary ');
  const reload = await held;
  await fill('Phone number', '0770');
  await saveElsewhere(LENA, {
    occupation: 'Skipper',
    dob: '1990-01-31',
    diets: ['Vegan'],
    kin_email: 'pa@example.com',
  });
  await reload.pass();

  await eventually(() => field('Occupation')).toHaveValue('Skipper');
  await eventually(() => datePart('Date of birth', 'Day')).toHaveValue('31');
  expect(field('Vegan')).toBeChecked();
  expect(field('Vegetarian')).not.toBeChecked();
  expect(field('Confirm next of kin email')).toHaveValue('pa@example.com');
  expect(field('Middle names')).toHaveValue('Mary ');
  expect(field('Phone number')).toHaveValue('0770');
  expect(field('Phone number')).toHaveFocus();
});

test('the lead is told when a place has stopped being theirs', async () => {
  const acceptedPlace = await stored(CALLUM);
  await openAsLead(MAYA);
  network.cut(RELOADS);
  network.intercept(SAVES, ({ path, pass }) => pass(path.replace(/\d+$/, acceptedPlace.id)));
  await fill('Passport number', 'MO5550003');

  await see(/no longer yours to edit/, alert);
  expect(screen.queryByRole('textbox')).toBeNull();
  expect(deviceStorage()).not.toContain('MO5550003');
  await expectAccessible();
});

test('a guest who signs out leaves no edits on the device', async () => {
  await openAsLead(LENA);
  network.cut(SAVES);
  await fill('Passport number', 'LD9990009');
  expect(deviceStorage()).toContain('LD9990009');

  await press('Sign out');
  await press('Discard and sign out');
  await screen.findByRole('button', { name: 'Sign in' });
  expect(deviceStorage()).not.toContain('LD9990009');
});

test('edits outlast a forced sign-out, and wait for the same guest', async () => {
  await openAsLead(LENA);
  const restore = network.intercept(SAVES, ({ respond }) => respond(401));
  await fill('Occupation', 'Rigger');
  await screen.findByText('Welcome aboard');
  restore();
  const refused = savesSent().length;

  await signIn('crew@example.com');
  await backToGuests();
  await openPlace(CALLUM);
  await fill('Allergies', 'Bees');
  await expectStatus('Saved');
  expect(savesSent().slice(refused)).toEqual([{ allergies: 'Bees' }]);

  await press('Sign out');
  await screen.findByText('Welcome aboard');
  await signIn('lead@example.com');
  await eventually(() => stored(LENA)).toMatchObject({ occupation: 'Rigger' });
});

test('a guest whose offline edits were overtaken is led back and asked which to keep', async () => {
  const question = () => screen.findByRole('dialog', { name: 'Which should we keep?' });
  await openAsLead(LENA);
  const restore = network.cut(SAVES);
  await fill('Passport number', 'AA1111111');
  await fill('City of birth', 'Bath');
  await fill('Occupation', 'Rigger');
  await follow(/Summary/);
  await saveElsewhere(LENA, { passport_no: 'BB2222222', birth_city: 'Wells' });
  restore();
  network.goOffline();
  network.goOnline();

  await follow('Choose which to keep');
  await question();
  await expectAccessible();
  await eventually(() => stored(LENA)).toMatchObject({
    passport_no: 'BB2222222',
    birth_city: 'Wells',
    occupation: 'Rigger',
  });

  // The question can be put off, and outlasts a reload.
  await user.keyboard('{Escape}');
  await eventually(() => field('Passport number')).toHaveAccessibleDescription(/Press Save/);
  await press('Save');
  await question();
  await expectStatus('Not saved yet');
  reloadPage();

  await user.dblClick(await screen.findByLabelText('Keep the saved one: BB2222222'));
  await press('Confirm', dialog());
  await tick('Keep mine: Bath');
  await press('Confirm', dialog());
  await expectStatus('Saved');
  expect(field('Passport number')).toHaveValue('BB2222222');
  expect(await stored(LENA)).toMatchObject({ passport_no: 'BB2222222', birth_city: 'Bath' });
});

test('what the lead typed for one guest never reaches the next', async () => {
  const { id: bookingId, booking_passengers } = await leadsBooking();
  await openAsLead(MAYA);
  const restore = network.cut(SAVES);
  await fill('Next of kin email', 'okafor@');
  await fill('Passport number', 'MO5550003');
  await server.call('POST /v1/send-notification', {
    as: 'lead@example.com',
    body: {
      templateSlug: 'passenger-booking-link-pop',
      bookingId,
      passengerId: booking_passengers[MAYA].id,
      email: 'ivo@example.com',
      fname: 'Ivo',
      lname: 'Barić',
    },
  });
  restore();

  await eventually(() => field('First name')).toHaveValue('Ivo');
  await see(/changed hands/, alert);
  expect(field('Passport number')).toHaveValue('');
  expect(field('Next of kin email')).toHaveValue('');
  expect(deviceStorage()).not.toMatch(/MO5550003|okafor@/);
  expect((await stored(MAYA)).passport_no).toBeNull();
});
