import { PHONE, expect, expectAccessible, test } from './fixtures';
import {
  EMPTY_PLACE,
  backToGuests,
  chooseDate,
  field,
  guestRows,
  openAsLead,
  saveButton,
  stored,
} from './passenger-form';

test('the lead fills in an empty place on a small phone', async ({ page, demo }) => {
  await page.setViewportSize({ ...PHONE, width: 320 });
  await openAsLead(page, EMPTY_PLACE);
  await expect(page.getByText('Guest 4 of 4: Another guest, not yet named')).toBeVisible();
  await expect(field(page, 'First name')).toHaveAttribute('autocomplete', 'off');
  await expect(field(page, 'Phone number')).toHaveAttribute('placeholder', '+44 7400 123456');

  async function fillIn(typed: Record<string, string>) {
    for (const [label, text] of Object.entries(typed)) await field(page, label).fill(text);
    await expectAccessible(page);
  }
  const next = (step: string) => page.getByRole('button', { name: `Next: ${step}` }).click();

  await fillIn({
    'First name': 'Ivo',
    'Middle names': 'Luka',
    'Last name': 'Barić',
    'City of birth': 'Šibenik',
  });
  await field(page, 'X').check();
  await field(page, 'Country of residence').selectOption('Kosovo');
  await chooseDate(page, 'Date of birth', '29 February 1992');
  await next('Passport');
  await field(page, 'Nationality').selectOption('Ukraine');
  await field(page, 'Passport issuing country').selectOption('Croatia');
  await fillIn({ 'Passport number': '012345678' });
  await next('Contact');
  await fillIn({
    Email: 'Ivo@Example.com',
    'Confirm email': 'ivo@example.com',
    'Phone number': '+44 (7700) 900 123',
  });
  await next('Optional');
  await field(page, 'Next of kin dialling code').selectOption('Croatia (+385)');
  await fillIn({
    Occupation: 'Cook',
    'Next of kin name': 'Ana Barić',
    'Next of kin relationship': 'Mother',
    'Next of kin email': 'ana@example.com',
    'Confirm next of kin email': 'ana@example.com',
    'Next of kin phone number': '091 234 5678',
    Allergies: 'Shellfish',
  });
  for (const label of ['No', 'Vegan', 'Gluten Free']) await field(page, label).check();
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
