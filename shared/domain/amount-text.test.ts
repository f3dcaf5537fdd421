import { expect, test } from '@jest/globals';
import { decimalMarkOf, isSignOf, parseAmount, splitAmount } from './amount-text';

test.each([
  ['1,250.50', 'EUR', 125_050],
  ['1.250,50', 'EUR', 125_050],
  ['1250,5', 'EUR', 125_050],
  ['1\u202f250,50', 'EUR', 125_050],
  ['1’250.50', 'EUR', 125_050],
  ['1,25,000.75', 'INR', 12_500_075],
  ['125,000', 'JPY', 125_000],
])('%s is read in %s', (text, currency, amount) => {
  expect(parseAmount(text, currency)).toEqual({ ok: true, amount });
});

test.each([
  ['1.250', 'ambiguous'],
  ['12.3456', 'too-many-decimals'],
  ['12,34,5', 'unreadable'],
  ['tbc', 'unreadable'],
  ['', 'unreadable'],
])('"%s" is refused as %s', (text, problem) => {
  expect(parseAmount(text, 'EUR')).toEqual({ ok: false, problem });
});

test('an amount shows its decimal mark only when it can be read one way', () => {
  const marks = ['9.50', '9,50', '1.250.000', '1.250', '1250', 'tbc'].map(decimalMarkOf);
  expect(marks).toEqual(['.', ',', ',', null, null, null]);
  expect(parseAmount('1.250', 'EUR', ',')).toEqual({ ok: true, amount: 125_000 });
});

test.each([
  ['$1,250.50 NZD', '1,250.50', ['$', 'NZD']],
  ['Rs. 900', '900', ['Rs.']],
  ['€.50', '.50', ['€']],
  ['990,- €', '990,00', ['€']],
])('%s is parted from its signs', (text, figure, signs) => {
  expect(splitAmount(text)).toEqual({ figure, signs });
});

test('a sign belongs only to the currencies that use it', () => {
  expect(['$', 'nz$', 'NZD', 'US$', '€'].filter((sign) => isSignOf('NZD', sign))).toEqual([
    '$',
    'nz$',
    'NZD',
  ]);
});
