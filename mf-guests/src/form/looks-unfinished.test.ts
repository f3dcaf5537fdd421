import { expect, test } from '@jest/globals';
import { looksUnfinished } from './looks-unfinished';

test.each([
  ['phone', '+447700900', '+447700900123'],
  ['kinPhone', '+38591234567', '+447700900123'],
  ['phone', '+44770090012', null],
  ['passportNumber', 'LD44', null],
  ['passportNumber', 'CA1234567', 'CA12345678'],
  ['lastName', 'Wul', 'Marsh'],
  ['firstName', 'M', null],
  ['birthCity', 'Bris', 'Bristol'],
  ['birthCity', null, 'Bristol'],
  ['email', null, 'ann@example.com'],
  ['dateOfBirth', '1990-03-12', '1990-03-31'],
])('%s "%s" over "%s" waits until the field is left', (field, value, saved) => {
  expect(looksUnfinished(field, value, saved)).toBe(true);
});

test.each([
  ['phone', '+12125550147', '+447700900123'],
  ['phone', '+4915123456789', null],
  ['passportNumber', 'LD9990009', 'LD4410001'],
  ['passportNumber', 'X1', 'X1'],
  ['firstName', 'Helena', 'Lena'],
  ['birthCity', 'Bath', 'Bristol'],
  ['dateOfBirth', '1990-03-12', null],
  ['passportCountry', null, 'GB'],
])('%s "%s" over "%s" is saved at the next pause', (field, value, saved) => {
  expect(looksUnfinished(field, value, saved)).toBe(false);
});
