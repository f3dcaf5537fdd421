import { expect, test } from '@jest/globals';
import { messages } from '../messages';
import { readAmount } from './amount';

test.each([
  ['€100', 'EUR', 10_000],
  ['100 EUR', 'EUR', 10_000],
  [' eur 1.250,50 ', 'EUR', 125_050],
  ['100,- €', 'EUR', 10_000],
  ['100 euros', 'EUR', 10_000],
  ['$1,250.50 NZD', 'NZD', 125_050],
  ['NZ$100', 'NZD', 10_000],
  ['￥125,000', 'JPY', 125_000],
])('"%s" is an amount in %s', (text, currency, amount) => {
  expect(readAmount(text, currency)).toEqual({ ok: true, amount });
});

test.each([
  ['$100', 'EUR'],
  ['100 gbp', 'EUR'],
  ['CHF 100', 'EUR'],
  ['€100 USD', 'EUR'],
  ['US$100', 'NZD'],
])('"%s" is refused for not being in %s', (text, currency) => {
  expect(readAmount(text, currency).message).toBe(
    `This amount is in another currency. Please enter it in ${currency}.`,
  );
});

test.each([
  ['€-100', messages.amountNotPositive],
  ['-€100', messages.amountNotPositive],
  ['€1,250', messages.amountAmbiguous],
  ['2k', messages.amountUnreadable],
  ['TBC', messages.amountUnreadable],
  ['€', messages.amountUnreadable],
])('"%s" is refused with its cause', (text, message) => {
  expect(readAmount(text, 'EUR')).toEqual({ ok: false, message });
});
