import { formatDate, plusDays } from '@gangway/shared/domain';
import { readFile } from 'node:fs/promises';
import { PHONE, answered, expect, expectAccessible, signIn, test } from './fixtures';
import {
  CALLUM,
  EMPTY_PLACE,
  GUEST_LIST,
  LENA,
  MAYA,
  backToGuests,
  chooseDate,
  datePart,
  field,
  guestRows,
  openAsLead,
  openPlace,
  saveButton,
  saveElsewhere,
  saveStatus,
  stored,
} from './passenger-form';

test('the lead sees who is complete, what is missing and whom to invite', async ({ page }) => {
  await signIn(page, 'lead@example.com', GUEST_LIST);

  await expect(page.getByText('Every guest needs a unique email address.')).toBeVisible();
  await expect(guestRows(page)).toHaveText([
    /Lena Marsh.*Complete.*Lead Passenger$/,
    /Callum Reyes.*Complete.*Guest Invited Signed in.*Remove guest$/,
    /Maya Okafor.*Incomplete.*Missing: email, date of birth, .*phone number.*Invite Passenger$/,
    /Please add details.*Incomplete.*Missing: all details.*Invite Passenger$/,
  ]);
});

test('an invited guest edits their own place and only looks at the others', async ({ page }) => {
  await signIn(page, 'crew@example.com', GUEST_LIST);
  await expect(guestRows(page)).toHaveCount(4);
  await expect(page.getByRole('button', { name: 'Invite Passenger' })).toHaveCount(0);

  await openPlace(page, CALLUM);
  await expect(field(page, 'Passport number')).toHaveValue('CR7720002');
  await expect(field(page, 'First name')).toHaveAttribute('autocomplete', 'given-name');

  await backToGuests(page).click();
  await openPlace(page, MAYA);
  await expect(page.getByRole('definition')).toHaveText([
    'Maya Okafor',
    'Incomplete Not invited',
    'Email, Date of birth, City of birth, Country of residence, Passport number, Phone number',
  ]);
  await expect(page.getByRole('textbox')).toHaveCount(0);
});

test('a guest who follows a link to no place finds the way back', async ({ page }) => {
  await signIn(page, 'lead@example.com', `${GUEST_LIST}/999999/edit`);
  await expect(page.getByRole('heading', { name: 'We could not find this guest' })).toBeVisible();
  await expectAccessible(page);

  await backToGuests(page).click();
  await expect(guestRows(page)).toHaveCount(4);
});

test('the lead fills in an empty place on a small phone', async ({ page, demo }) => {
  await page.setViewportSize({ ...PHONE, width: 320 });
  await openAsLead(page, EMPTY_PLACE);
  await expect(page.getByText('Guest 4 of 4: Another guest, not yet named')).toBeVisible();
  await expect(field(page, 'First name')).toHaveAttribute('autocomplete', 'off');
  await expect(field(page, 'Phone number')).toHaveAttribute('placeholder', '+44 7400 123456');

  const typed = {
    'First name': 'Ivo',
    'Middle names': 'Luka',
    'Last name': 'Barić',
    'City of birth': 'Šibenik',
    Email: 'Ivo@Example.com',
    'Confirm email': 'ivo@example.com',
    'Phone number': '(07700) 900 123',
    Occupation: 'Cook',
    'Passport number': '012345678',
    'Next of kin name': 'Ana Barić',
    'Next of kin relationship': 'Mother',
    'Next of kin email': 'ana@example.com',
    'Confirm next of kin email': 'ana@example.com',
    'Next of kin phone number': '091 234 5678',
    Allergies: 'Shellfish',
  };
  for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
  for (const label of ['X', 'No', 'Vegan', 'Gluten Free']) await field(page, label).check();
  await field(page, 'Next of kin dialling code').selectOption('Croatia (+385)');
  await field(page, 'Country of residence').selectOption('Kosovo');
  await field(page, 'Nationality').selectOption('Ukraine');
  await field(page, 'Passport issuing country').selectOption('Croatia');
  await chooseDate(page, 'Date of birth', '29 February 1992');
  await saveButton(page).click();

  await expect(page.getByText('Passenger details successfully updated')).toBeVisible();
  expect(await stored(demo, EMPTY_PLACE)).toMatchObject({
    first_name: 'Ivo',
    middle_names: 'Luka',
    last_name: 'Barić',
    email: 'ivo@example.com',
    sex: 'x',
    dob: '1992-02-29',
    birth_city: 'Šibenik',
    residence_country: 'XK',
    nationality: 'UA',
    passport_no: '012345678',
    passport_country: 'HR',
    phone: '+447700900123',
    occupation: 'Cook',
    kin_name: 'Ana Barić',
    kin_relationship: 'Mother',
    kin_email: 'ana@example.com',
    kin_mobile: '+385912345678',
    have_sailed_before: 0,
    diets: ['Gluten Free', 'Vegan'],
    allergies: 'Shellfish',
  });
  await expectAccessible(page);
  await backToGuests(page).click();
  await expect(guestRows(page).nth(EMPTY_PLACE)).toContainText(/Ivo Barić\s*Complete/);
});

test('a family is Complete: a spouse with one name and no address, and a child with a card', async ({
  page,
  demo,
}) => {
  const birth = { sex: 'female', birth_city: 'Solo', residence_country: 'GB' };
  await saveElsewhere(demo, MAYA, { ...birth, dob: '1990-01-31', passport_no: 'MO5550003' });
  await saveElsewhere(demo, EMPTY_PLACE, birth);

  await openAsLead(page, MAYA);
  await expect(field(page, 'Email')).toHaveAttribute('required');
  await expect(field(page, 'Occupation')).not.toHaveAttribute('required');
  await expect(field(page, 'Guardian')).toHaveCount(0);
  await field(page, 'Reached through the lead').check();
  await expect(field(page, 'Email')).not.toHaveAttribute('required');

  await test.step('a tick made by mistake gives the names back', async () => {
    await field(page, 'One name only').check();
    await expect(saveStatus(page)).toHaveText('Saved');
    await field(page, 'One name only').uncheck();
    await expect(field(page, 'First name')).toHaveValue('Maya');
  });
  await field(page, 'First name').fill('花子');
  await expect(field(page, 'First name')).toHaveAccessibleDescription(/in Latin letters/);
  await field(page, 'First name').fill('Wulandari');
  await expect(field(page, 'First name')).toHaveAccessibleDescription('');
  await field(page, 'Last name').clear();
  await field(page, 'One name only').check();
  await expect(field(page, 'First name')).toHaveCount(0);
  await backToGuests(page).click();
  await expect(guestRows(page).nth(MAYA)).toContainText(/Wulandari\s*Complete/);

  await openPlace(page, EMPTY_PLACE);
  await field(page, 'First name').fill('Sari');
  await field(page, 'Last name').fill('Marsh');
  await chooseDate(page, 'Date of birth', `1 May ${new Date().getFullYear() - 4}`);
  await expect(field(page, 'Phone number')).not.toHaveAttribute('required');
  await expect(field(page, 'Guardian').locator(':checked')).toHaveText(/Lena Marsh/);
  await field(page, 'Guardian').selectOption('Wulandari');
  await field(page, 'Nationality').selectOption('Stateless');
  await field(page, 'Identity card').check();
  await field(page, 'Identity card number').fill('ID770031');
  await expectAccessible(page);
  await backToGuests(page).click();

  await expect(page.getByText('4 of 4 guests are ready to sail')).toBeVisible();
  const spouse = await stored(demo, MAYA);
  expect(spouse).toMatchObject({ first_name: null, single_name: 1, contact_via_lead: 1 });
  expect(await stored(demo, EMPTY_PLACE)).toMatchObject({
    guardian_id: spouse.id,
    nationality: 'XXA',
    document_type: 'id_card',
    passport_no: 'ID770031',
  });
});

test('a guest clears what is optional, and is told what is still needed', async ({
  page,
  demo,
}) => {
  await openAsLead(page, LENA);
  await expect(field(page, 'Nationality').getByText('Select Country')).toBeDisabled();

  await field(page, 'Passport issuing country').selectOption('Select Country');
  await chooseDate(page, 'Passport expiry date', 'Day Month Year');
  await field(page, 'Vegetarian').uncheck();
  await field(page, 'City of birth').clear();
  await saveButton(page).click();

  await expect(page.getByText('Passenger details successfully updated')).toBeVisible();
  await expect(page.getByText('Still needed before departure: city of birth.')).toBeVisible();
  expect(await stored(demo, LENA)).toMatchObject({
    passport_country: null,
    passport_expiry: null,
    diets: [],
    birth_city: null,
  });
});

test('a guest is shown a mistake on leaving its field, and all of them on Save', async ({
  page,
}) => {
  const invalid = page.locator('[aria-invalid]');
  await openAsLead(page, MAYA);
  await field(page, 'Next of kin email').fill('kin@example.com');
  await page.keyboard.press('Tab');
  await expect(saveStatus(page)).toHaveText('Not saved yet');
  await expect(invalid).toHaveCount(0);
  await field(page, 'Phone number').fill('0770');
  await expect(invalid).toHaveAccessibleName('Confirm next of kin email');
  await field(page, 'Email').fill('maya@');
  await chooseDate(page, 'Date of birth', '29 February 1991');

  await saveButton(page).click();
  await expect(datePart(page, 'Date of birth', 'Day')).toBeFocused();
  await expect(page.getByRole('group', { name: 'Date of birth' })).toHaveAccessibleDescription(
    'Please enter a valid date of birth: day, month and year',
  );
  for (const [label, message] of Object.entries({
    Email: 'All the email addresses should be valid! Please check the form.',
    'Confirm email': 'The email and confirmation should be the same',
    'Phone number': 'This phone number is not valid',
    'Confirm next of kin email': 'The next of kin email and confirmation should be the same',
  })) {
    await expect(field(page, label)).toHaveAccessibleDescription(message);
  }
  await expectAccessible(page);

  await datePart(page, 'Date of birth', 'Year').selectOption('1992');
  await field(page, 'Email').fill('maya@example.com');
  await field(page, 'Confirm email').fill('maya@example.com');
  await expect(invalid).toHaveCount(2);
  await saveButton(page).click();
  await expect(field(page, 'Phone number')).toBeFocused();
});

test('a guest is offered only the days of the chosen month', async ({ page }) => {
  await openAsLead(page, MAYA);
  const day = datePart(page, 'Date of birth', 'Day');
  await chooseDate(page, 'Date of birth', '31 January 1901');
  await datePart(page, 'Date of birth', 'Month').selectOption('February');

  await expect(day.getByRole('option').last()).toHaveText('29');
  await expect(day).toHaveValue('');
  await expect(saveStatus(page)).toHaveText('Not saved yet');
});

test("the lead cannot give a guest another's email", async ({ page, expectErrors }) => {
  expectErrors(answered(400));
  await openAsLead(page, MAYA);
  await field(page, 'Email').fill('crew@example.com');
  await field(page, 'Confirm email').fill('crew@example.com');
  await saveButton(page).click();

  await expect(field(page, 'Email')).toBeFocused();
  await expect(field(page, 'Email')).toHaveAccessibleDescription(/Each guest needs a unique one/);

  await field(page, 'Email').fill('maya@example.com');
  await field(page, 'Confirm email').fill('maya@example.com');
  await expect(saveStatus(page)).toHaveText('Saved');
  await expect(page.locator('[aria-invalid]')).toHaveCount(0);
});

test('a passport that runs out soon earns a warning, and is saved', async ({ page, demo }) => {
  const { finishDate } = await demo.booking('lead@example.com', 'AZ-1001');
  const expiry = plusDays(finishDate, 100);
  const warning = page.getByText('expires less than six months after the trip ends');
  await openAsLead(page, LENA);
  await expect(warning).toBeHidden();

  await chooseDate(page, 'Passport expiry date', formatDate(expiry));
  await expect(warning).toBeVisible();
  await expect(saveStatus(page)).toHaveText('Saved');
  expect((await stored(demo, LENA)).passport_expiry).toBe(expiry);
});

test('a guest sees any name intact, and as text', async ({ page }) => {
  await signIn(page, 'lead@example.com', GUEST_LIST);
  for (const [first, last] of [
    ['Łucja', 'Đurić'],
    ['Nguyễn Thị', 'Hà'],
    ['<b>Ann</b>', "O'Brien-Smith"],
  ]) {
    await openPlace(page, EMPTY_PLACE);
    await field(page, 'First name').fill(first);
    await field(page, 'Last name').fill(last);
    await page.keyboard.press('Tab');
    await expect(saveStatus(page)).toHaveText('Saved');

    await page.reload();
    await expect(field(page, 'First name')).toHaveValue(first);
    await backToGuests(page).click();
    await expect(guestRows(page).nth(EMPTY_PLACE).getByRole('link')).toHaveText(`${first} ${last}`);
  }
});

async function download(page, name: string) {
  const arrival = page.waitForEvent('download');
  await page.getByRole('button', { name }).click();
  const file = await arrival;
  expect((await readFile(await file.path())).toString('latin1', 0, 5)).toBe('%PDF-');
  return file.suggestedFilename();
}

test('a guest downloads the receipt, but no individual confirmation', async ({ page }) => {
  await openAsLead(page, LENA);

  expect(await download(page, 'PDF receipt')).toBe('receipt-AZ-1001.pdf');
  await expect(page.getByRole('button', { name: /confirmation/ })).toHaveCount(0);
  await expect(page.getByRole('link', { name: 'hello@azure-wake.example' })).toBeVisible();
});

test('an admin corrects a place and gets its confirmation, but cannot invite', async ({
  page,
  demo,
}) => {
  const admin = await demo.tokenOf('admin@example.com');
  const { json } = await demo.call('POST /v2/office/view-as', admin, { reference: 'AZ-1001' });
  await page.goto(json.data.url);
  await page.getByRole('link', { name: /Guests Details/ }).click();
  await expect(guestRows(page)).toHaveCount(4);
  await expect(page.getByRole('button', { name: 'Invite Passenger' })).toHaveCount(0);

  await openPlace(page, LENA);
  await expect(field(page, 'First name')).toHaveAttribute('autocomplete', 'off');
  await field(page, 'City of birth').fill('Bath');
  await expect(saveStatus(page)).toHaveText('Saved');

  const { id, birth_city } = await stored(demo, LENA);
  expect(birth_city).toBe('Bath');
  expect(await download(page, 'Individual passenger confirmation')).toBe(
    `confirmation-AZ-1001-${id}.pdf`,
  );
});
