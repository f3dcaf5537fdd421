import { eventually, field, fill, screen, see, user, within } from '@gangway/test-kit';
import { expect, test } from '@jest/globals';
import { EMPTY_PLACE, datePart, openAsLead, stored } from '../testing';

const choose = (language) =>
  user.selectOptions(screen.getByLabelText(/^(Language|Sprache)$/), language);
const pick = (select, text) => user.selectOptions(select, within(select).getByText(text));

test('a guest goes on in German with what they had entered, and the same values are stored', async () => {
  await openAsLead(EMPTY_PLACE);
  await pick(field('Nationality'), 'Austria');
  await fill('Phone number', '12');
  await user.tab();
  await see('This phone number is not valid');

  await choose('Deutsch');
  await see('Diese Telefonnummer ist ungültig');
  expect(field('Staatsangehörigkeit')).toHaveDisplayValue('Österreich');
  expect(field('Wohnsitzland')).toHaveTextContent('AfghanistanÄgypten');

  await pick(datePart('Geburtsdatum', 'Tag'), '3');
  await pick(datePart('Geburtsdatum', 'Monat'), 'März');
  await pick(datePart('Geburtsdatum', 'Jahr'), '1990');
  await user.click(field('Glutenfrei'));
  await eventually(() => stored(EMPTY_PLACE)).toMatchObject({
    nationality: 'AT',
    dob: '1990-03-03',
    diets: ['Gluten Free'],
  });

  await fill('Telefonnummer', '13');
  await user.click(screen.getByText('Zur Gästeliste'));
  await see('Noch offen: Vorname, Nachname');
  await choose('English');
  await see('This phone number is not valid');
});
