import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cardFee, DEFAULT_FEE_EXEMPT_COUNTRIES } from './card-fee';
import { CURRENCIES, parseCurrency } from './currencies';
import { formatMoney, splitEqually, toMajorUnits, toMinorUnits } from './money';

const amounts = fc.integer({ min: 0, max: 10 ** 11 });
const onAllCards = (basisPoints) => ({ basisPoints, exemptCountries: [] });

test.each([
  [125_050, 'EUR', '€1,250.50'],
  [-5, 'GBP', '−£0.05'],
  [0, 'NZD', '$0.00 NZD'],
  [125_050, 'JPY', '¥125,050 JPY'],
  [125_050, 'CNY', '¥1,250.50 CNY'],
  [5000, 'KRW', '₩5,000'],
])('a guest reads %d in %s as %s', (amount, currency, text) => {
  expect(formatMoney(amount, currency)).toBe(text);
});

test('an office may write a currency in any case, and the yen as YPY', () => {
  expect([' eur ', 'ypy', 'JPY', 'XYZ'].map(parseCurrency)).toEqual(['EUR', 'JPY', 'JPY', null]);
});

test('no amount loses a unit on the wire or on the screen', () => {
  const survives = fc.property(amounts, fc.constantFrom(...CURRENCIES), (amount, currency) => {
    const sent = JSON.stringify(toMajorUnits(amount, currency));
    expect(sent).toMatch(/^\d+(\.\d\d?)?$/);
    expect(toMinorUnits(JSON.parse(sent), currency)).toBe(amount);
    expect(Number(formatMoney(amount, currency).replace(/\D/g, ''))).toBe(amount);
  });
  fc.assert(survives, { seed: 1 });
});

test('nine guests share 1,000.00 as one 111.12 and eight 111.11', () => {
  expect(splitEqually(100_000, 9)).toEqual([11_112, ...Array(8).fill(11_111)]);
});

test('shares add up exactly and differ by one unit at most', () => {
  const isFair = fc.property(amounts, fc.integer({ min: 1, max: 60 }), (total, people) => {
    const shares = splitEqually(total, people);
    expect(shares).toHaveLength(people);
    expect(shares.reduce((sum, share) => sum + share)).toBe(total);
    expect(Math.max(...shares) - Math.min(...shares)).toBeLessThanOrEqual(1);
  });
  fc.assert(isFair, { seed: 1 });
});

test('a 2.5% fee on 107.00 is 2.68', () => {
  expect(formatMoney(cardFee(10_700, onAllCards(250), 'US'), 'EUR')).toBe('€2.68');
});

test('a fee is the exact product, rounded half up once', () => {
  const isExact = fc.property(fc.nat(99_999_999), fc.nat(1000), (amount, basisPoints) => {
    const exact = (BigInt(amount) * BigInt(basisPoints) + 5000n) / 10_000n;
    expect(cardFee(amount, onAllCards(basisPoints), 'US')).toBe(Number(exact));
  });
  fc.assert(isExact, { seed: 1, examples: [[100, 50]] });
});

test('cards from the EEA and UK are spared the fee, unless the brand charges all cards', () => {
  const outsideOnly = { basisPoints: 200, exemptCountries: DEFAULT_FEE_EXEMPT_COUNTRIES };
  const fees = (rule) => ['GB', 'NO', 'CH', 'US', null].map((land) => cardFee(10_000, rule, land));

  expect(fees(outsideOnly)).toEqual([0, 0, 200, 200, 0]);
  expect(fees(onAllCards(150))).toEqual([150, 150, 150, 150, 150]);
});
