import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { nextInstalment } from './account';
import { instalmentsOf } from './instalments';
import { splitEqually, sumOf } from './money';
import { sharesOf, weightsFor } from './shares';

const SEEDED = { seed: 16, numRuns: 500 };
const amount = fc.integer({ min: 0, max: 10 ** 12 });
const id = fc.integer({ min: 1, max: 8 });
const ids = fc.uniqueArray(id, { minLength: 1 });
const priceLines = fc.array(
  fc.record({
    id: fc.constant(''),
    label: fc.constant(''),
    amount: fc.integer({ min: -(10 ** 6), max: 10 ** 6 }),
    passengerId: fc.option(id),
  }),
  { maxLength: 4 },
);
const line = (amount, passengerId) => ({ id: '', label: '', amount, passengerId });
const set = (price, amounts) =>
  weightsFor(
    price,
    amounts.map((amount, at) => ({ passengerId: at + 1, amount })),
  );

test('shares add up exactly and none is below zero, whatever becomes of the price and the places', () => {
  const weights = fc.option(
    fc.dictionary(id.map(String), fc.integer({ min: -1000, max: 10 ** 9 })),
  );
  fc.assert(
    fc.property(
      fc.oneof(amount, fc.nat(2000)),
      priceLines,
      weights,
      ids,
      (total, priceLines, shareWeights, places) => {
        const shares = sharesOf({ total, priceLines, shareWeights }, places);

        expect(sumOf(shares)).toBe(total);
        expect(shares.every((share) => Number.isInteger(share) && share >= 0)).toBe(true);
      },
    ),
    SEEDED,
  );
});

test('shares that were set come back as they were typed', () => {
  fc.assert(
    fc.property(
      fc.array(fc.nat(10 ** 7), { minLength: 1, maxLength: 8 }),
      priceLines,
      (amounts, priceLines) => {
        const price = { total: sumOf(amounts), priceLines };
        const places = amounts.map((_, at) => at + 1);

        expect(sharesOf({ ...price, shareWeights: set(price, amounts) }, places)).toEqual(amounts);
      },
    ),
    SEEDED,
  );
});

test.each([
  ['the price falls', { total: 600 }, [1, 2, 3], [300, 200, 100]],
  ['a place is dropped', {}, [1, 3], [900, 300]],
  ['a place is added', { total: 1600 }, [1, 2, 3, 4], [600, 400, 200, 400]],
  [
    'one passenger upgrades',
    { total: 1250, priceLines: [line(50, 3)] },
    [1, 2, 3],
    [600, 400, 250],
  ],
  [
    'a discount is more than its share',
    { total: 900, priceLines: [line(-300, 3)] },
    [1, 2, 3],
    [540, 360, 0],
  ],
])('shares of 600, 400 and 200, after %s', (_, change, places, expected) => {
  const price = { total: 1200, priceLines: [] };

  expect(
    sharesOf({ ...price, shareWeights: set(price, [600, 400, 200]), ...change }, places),
  ).toEqual(expected);
});

test('shares that nobody has set are the equal ones that older remotes work out', () => {
  fc.assert(
    fc.property(amount, ids, (total, places) => {
      expect(sharesOf({ total, priceLines: [], shareWeights: null }, places)).toEqual(
        splitEqually(total, places.length),
      );
    }),
    SEEDED,
  );
});

test('paying each thing that is asked for, in turn, pays the total exactly', () => {
  const weights = fc.array(fc.integer({ min: 1, max: 10 ** 9 }), { minLength: 1, maxLength: 24 });
  fc.assert(
    fc.property(amount, amount, weights, (total, deposit, parts) => {
      const terms = {
        currency: 'EUR',
        total,
        deposit,
        depositDue: '2028-01-17',
        balanceDue: '2028-05-06',
      };
      const plan = parts.map((weight, at) => ({ weight, daysBefore: 7 * (parts.length - 1 - at) }));
      const account = { ...terms, paid: 0, instalments: instalmentsOf(terms, plan) };
      const days = [];
      for (let next = nextInstalment(account); next; next = nextInstalment(account)) {
        account.paid += next.amount;
        days.push(next.due);
      }

      expect(account.paid).toBe(total);
      expect(days).toEqual(days.toSorted());
    }),
    SEEDED,
  );
});
