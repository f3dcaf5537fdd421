import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { myShare, paymentChoices } from './payment-choices';
import { feeToReturn, splitRefund } from './refund';
import { SAMPLE_BOOKING, SAMPLE_LEAD } from './sample-booking';

function booking({ people = 4, viewer = 0, account = {}, ...rest } = {}) {
  return {
    ...SAMPLE_BOOKING,
    account: { ...SAMPLE_BOOKING.account, total: 100_000, deposit: 30_000, paid: 0, ...account },
    passengers: Array.from({ length: people }, (_, id) => ({
      ...SAMPLE_LEAD,
      id,
      isViewer: id === viewer,
    })),
    paidByViewer: 0,
    ...rest,
  };
}

const choices = (given) =>
  Object.fromEntries(paymentChoices(booking(given)).map(({ kind, amount }) => [kind, amount]));

test('1,000.00 shared by 9 is one share of 111.12 and eight of 111.11', () => {
  const shares = Array.from({ length: 9 }, (_, viewer) => myShare(booking({ people: 9, viewer })));
  expect(shares).toEqual([11_112, ...Array(8).fill(11_111)]);
});

test.each([
  [{}, { deposit: 30_000, share: 25_000, everything: 100_000 }],
  [
    { account: { paid: 10_000 }, paidByViewer: 10_000 },
    { deposit: 20_000, share: 15_000, everything: 90_000 },
  ],
  [{ account: { paid: 40_000 }, paidByViewer: 40_000 }, { everything: 60_000 }],
  [{ pendingByOthers: 30_000 }, { share: 25_000, everything: 70_000 }],
  [{ account: { paid: 29_980 }, paidByViewer: 24_980 }, { everything: 70_020 }],
  [{ account: { paid: 90_000 } }, { everything: 10_000 }],
  [{ account: { paid: 100_000 } }, {}],
])(
  'a guest is offered what is left of the deposit, their share and the total (%#)',
  (given, offered) => {
    expect(choices(given)).toEqual(offered);
  },
);

const parts = fc.array(fc.integer({ min: 1, max: 1_000_000 }), { minLength: 1, maxLength: 12 });
const sum = (values) => values.reduce((a, b) => a + b, 0);
const plus = (a, b) => ({ amount: a.amount + b.amount, fee: a.fee + b.fee });
const NOTHING = { amount: 0, fee: 0 };

test('however a payment is refunded in parts, exactly the whole of it and its fee go back', () => {
  fc.assert(
    fc.property(parts, fc.integer({ min: 0, max: 500 }), (amounts, basisPoints) => {
      const fee = Math.round((sum(amounts) * basisPoints) / 10_000);
      const paid = { amount: sum(amounts), fee };
      const byOffice = (back, amount) =>
        plus(back, { amount, fee: feeToReturn(paid, back, amount) });
      expect(amounts.reduce(byOffice, NOTHING)).toEqual(paid);

      const inSums = { amount: sum(amounts) - fee, fee };
      const byStripe = (back, part) => plus(back, splitRefund(inSums, back, part));
      expect(amounts.reduce(byStripe, NOTHING)).toEqual(inSums);
    }),
  );
});
