import {
  choose,
  closePage,
  deviceStorage,
  eventually,
  field,
  fill,
  network,
  openPage,
  press,
  reloadPage,
  screen,
  see,
  user,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import {
  LENA,
  MAYA,
  RELOADS,
  SAVES,
  backToGuests,
  dateGroup,
  datePart,
  expectStatus,
  guestRows,
  openAsLead,
  openPlace,
  savesSent,
  stored,
} from '../testing.js';

test('a guest types, and only that field is saved, without a toast', async () => {
  await openAsLead(LENA);
  const held = network.holdNext(SAVES);
  await fill('Occupation', 'Rigger');
  await expectStatus('Saving');
  await (await held).pass();

  await expectStatus('Saved');
  expect(savesSent()).toEqual([{ occupation: 'Rigger' }]);
  expect(document.body).not.toHaveTextContent('successfully updated');
  expect(deviceStorage()).not.toContain('Rigger');
});

test('unfinished and refused fields wait while the rest is saved', async () => {
  await openAsLead(MAYA);
  await choose('Month', 'March', dateGroup('Date of birth'));
  await fill('Next of kin email', 'kin@example.com');
  await fill('Email', 'crew@example.com');
  await fill('Confirm email', 'crew@example.com');
  await fill('City of birth', 'Leeds');

  await expectStatus('Not saved yet');
  await eventually(() => field('Email')).toHaveAccessibleDescription(/needs a unique one/);
  expect(field('Confirm next of kin email')).toHaveAccessibleDescription(/the same/);
  await eventually(() => stored(MAYA)).toMatchObject({
    birth_city: 'Leeds',
    dob: null,
    email: null,
    kin_email: null,
  });

  reloadPage();
  await eventually(() => datePart('Date of birth', 'Month')).toHaveValue('03');
  expect(field('Next of kin email')).toHaveValue('kin@example.com');
  expect(field('Email')).toHaveValue('crew@example.com');
  await eventually(() => field('Email')).toHaveAccessibleDescription(/needs a unique one/);
  await eventually(() => datePart('Date of birth', 'Day')).toHaveAttribute('aria-invalid');

  await backToGuests();
  await see(/Not saved yet.*Email: Another guest/, () => guestRows()[MAYA]);
});

test('an edit that the server was too busy to save is kept, and sent again', async () => {
  await openAsLead(LENA);
  const held = network.holdNext(SAVES);
  await fill('Occupation', 'Rigger');
  const text = 'We are busy just now. Please try again in a moment.';
  const failure = { success: false, result: 0, errorCode: 'UNAVAILABLE', errorMessage: text };
  (await held).respond(503, { ...failure, messages: [{ text }] });
  expect(deviceStorage()).toContain('Rigger');

  await expectStatus('Saved');
  expect(await stored(LENA)).toMatchObject({ occupation: 'Rigger' });
});

test('edits from an earlier visit are sent without opening the form', async () => {
  await openAsLead(LENA);
  const restore = network.cut(SAVES);
  await fill('Occupation', 'Rigger');
  closePage();

  restore();
  await openPage('/booking/AZ-1001/summary');
  await eventually(() => stored(LENA)).toMatchObject({ occupation: 'Rigger' });
});

test('a guest leaves, returns and types on while a save is in flight', async () => {
  await openAsLead(LENA);
  const held = network.holdNext(SAVES);
  await fill('City of birth', 'Bath');
  const firstSave = await held;

  await backToGuests();
  await openPlace(LENA);
  expect(field('City of birth')).toHaveValue('Bath');
  await fill('City of birth', 'Wells');
  await press('Save');
  await screen.findByRole('button', { name: 'Loading' });
  expect(savesSent()).toEqual([{ birth_city: 'Bath' }]);

  await firstSave.pass();
  await expectStatus('Saved');
  expect(savesSent()).toEqual([{ birth_city: 'Bath' }, { birth_city: 'Wells' }]);
  expect((await stored(LENA)).birth_city).toBe('Wells');
});

test('a guest undoes a change whose response was lost', async () => {
  await openAsLead(LENA);
  const held = network.holdNext(SAVES);
  await fill('City of birth', 'Bath');
  expect(await (await held).loseResponse()).toBe(200);

  await fill('City of birth', 'Bristol');
  await expectStatus('Saved');
  expect((await stored(LENA)).birth_city).toBe('Bristol');
});

test('a save that was given up on arrives last, and changes nothing', async () => {
  await openAsLead(LENA);
  const held = network.holdNext(SAVES);
  await fill('City of birth', 'Bath');
  const givenUp = await held;
  givenUp.drop();
  await fill('City of birth', 'Wells');
  await expectStatus('Saved');

  expect(await givenUp.loseResponse()).toBe(409);
  expect((await stored(LENA)).birth_city).toBe('Wells');
});

test('a guest sees what was saved though the booking will not reload', async () => {
  await openAsLead(LENA);
  network.cut(RELOADS);
  await fill('First name', 'Helena');
  await fill('Passport number', '');
  await user.tab();
  await expectStatus('Saved');

  await backToGuests();
  await see(/Helena Marsh.*Missing: passport number/, () => guestRows()[LENA]);
  await openPlace(LENA);
  expect(field('First name')).toHaveValue('Helena');
});
