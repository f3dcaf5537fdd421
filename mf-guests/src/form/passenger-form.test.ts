import { formatDate, plusDays } from '@gangway/shared/domain';
import {
  choose,
  eventually,
  expectAccessible,
  field,
  fill,
  main,
  press,
  screen,
  see,
  tick,
  untick,
  user,
  within,
} from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import {
  EMPTY_PLACE,
  LENA,
  MAYA,
  backToGuests,
  chooseDate,
  dateGroup,
  datePart,
  expectStatus,
  guestRows,
  invalidFields,
  leadsBooking,
  openAsLead,
  openPlace,
  saveElsewhere,
  stored,
} from '../testing.js';

test('a family is Complete: a spouse with one name and no address, and a child with a card', async () => {
  const birth = { sex: 'female', birth_city: 'Solo', residence_country: 'GB' };
  await saveElsewhere(MAYA, { ...birth, dob: '1990-01-31', passport_no: 'MO5550003' });
  await saveElsewhere(EMPTY_PLACE, birth);
  await openAsLead(MAYA);

  expect(field('Email')).toBeRequired();
  expect(field('Occupation')).not.toBeRequired();
  expect(screen.queryByLabelText('Guardian')).toBeNull();
  await tick('Reached through the lead');
  expect(field('Email')).not.toBeRequired();

  // A tick made by mistake gives the names back.
  await tick('One name only');
  await expectStatus('Saved');
  await untick('One name only');
  expect(field('First name')).toHaveValue('Maya');

  await fill('First name', '花子');
  await eventually(() => field('First name')).toHaveAccessibleDescription(/in Latin letters/);
  await fill('First name', 'Wulandari');
  await eventually(() => field('First name')).not.toHaveAccessibleDescription();
  await fill('Last name', '');
  await tick('One name only');
  expect(screen.queryByLabelText('First name')).toBeNull();
  await backToGuests();
  await see(/Wulandari\s*Complete/, () => guestRows()[MAYA]);

  await openPlace(EMPTY_PLACE);
  await fill('First name', 'Sari');
  await fill('Last name', 'Marsh');
  await chooseDate('Date of birth', `1 May ${new Date().getFullYear() - 4}`);
  await eventually(() => field('Phone number')).not.toBeRequired();
  expect(field('Guardian')).toHaveDisplayValue(/Lena Marsh/);
  await choose('Guardian', 'Wulandari');
  await choose('Nationality', 'Stateless');
  await tick('Identity card');
  await fill('Identity card number', 'ID770031');
  await expectAccessible();
  await backToGuests();

  await see('4 of 4 guests are ready to sail');
  const spouse = await stored(MAYA);
  expect(spouse).toMatchObject({ first_name: null, single_name: 1, contact_via_lead: 1 });
  await eventually(() => stored(EMPTY_PLACE)).toMatchObject({
    guardian_id: spouse.id,
    nationality: 'XXA',
    document_type: 'id_card',
    passport_no: 'ID770031',
  });
});

test('a guest clears what is optional, and is told what is still needed', async () => {
  await openAsLead(LENA);
  expect(within(field('Nationality')).getByText('Select Country')).toBeDisabled();
  await choose('Passport issuing country', 'Select Country');
  await chooseDate('Passport expiry date', 'Day Month Year');
  await untick('Vegetarian');
  await fill('City of birth', '');
  await press('Save');

  await see('Passenger details successfully updated');
  await see('Still needed before departure: city of birth.');
  expect(await stored(LENA)).toMatchObject({
    passport_country: null,
    passport_expiry: null,
    diets: [],
    birth_city: null,
  });
});

test('a guest is shown a mistake on leaving its field, and all of them on Save', async () => {
  await openAsLead(MAYA);
  await fill('Next of kin email', 'kin@example.com');
  await user.tab();
  await expectStatus('Not saved yet');
  expect(invalidFields()).toEqual([]);
  await fill('Phone number', '0770');
  await eventually(invalidFields).toEqual([field('Confirm next of kin email')]);

  await fill('Email', 'maya@');
  await chooseDate('Date of birth', '29 February 1991');
  await press('Save');

  await eventually(() => datePart('Date of birth', 'Day')).toHaveFocus();
  expect(dateGroup('Date of birth')).toHaveAccessibleDescription(
    'Please enter a valid date of birth: day, month and year',
  );
  for (const [label, message] of Object.entries({
    Email: 'All the email addresses should be valid! Please check the form.',
    'Confirm email': 'The email and confirmation should be the same',
    'Phone number': 'This phone number is not valid',
    'Confirm next of kin email': 'The next of kin email and confirmation should be the same',
  })) {
    expect(field(label)).toHaveAccessibleDescription(message);
  }
  await expectAccessible();

  await choose('Year', '1992', dateGroup('Date of birth'));
  await fill('Email', 'maya@example.com');
  await fill('Confirm email', 'maya@example.com');
  await eventually(invalidFields).toHaveLength(2);
  await press('Save');
  await eventually(() => field('Phone number')).toHaveFocus();
});

test('a guest is offered only the days of the chosen month', async () => {
  await openAsLead(MAYA);
  await chooseDate('Date of birth', '31 January 1901');
  await choose('Month', 'February', dateGroup('Date of birth'));

  const day = datePart('Date of birth', 'Day');
  expect(day.lastElementChild).toHaveTextContent('29');
  expect(day).toHaveValue('');
  await expectStatus('Not saved yet');
});

test("the lead cannot give a guest another's email", async () => {
  await openAsLead(MAYA);
  await fill('Email', 'crew@example.com');
  await fill('Confirm email', 'crew@example.com');
  await press('Save');
  await eventually(() => field('Email')).toHaveFocus();
  expect(field('Email')).toHaveAccessibleDescription(/Each guest needs a unique one/);

  await fill('Email', 'maya@example.com');
  await fill('Confirm email', 'maya@example.com');
  await expectStatus('Saved');
  expect(invalidFields()).toEqual([]);
});

test('a passport that runs out soon earns a warning, and is saved', async () => {
  const expiry = plusDays((await leadsBooking()).finishDate, 100);
  const warning = 'expires less than six months after the trip ends';
  await openAsLead(LENA);
  expect(main()).not.toHaveTextContent(warning);

  await chooseDate('Passport expiry date', formatDate(expiry));
  await user.tab();
  await see(warning);
  await expectStatus('Saved');
  expect((await stored(LENA)).passport_expiry).toBe(expiry);
});

test('a step takes the focus as it is chosen, and so never from a field that is tapped next', async () => {
  await openAsLead(MAYA);

  screen.getByRole('button', { name: /^(2|Done:) Passport/ }).click();
  await Promise.resolve();

  expect(field('Passport number').closest('[data-step]')).toHaveFocus();
});
