import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  PAYMENT_STATUSES,
  amountRemaining,
  balanceStatus,
  credit,
  defaultBalanceDue,
  defaultDepositDue,
  depositStatus,
  nextInstalment,
  paymentStatus,
} from './account';
import { DEFAULT_PAY_PERIOD_WEEKS } from './constants';
import { todayIn } from './dates';
import { paymentAmountProblem } from './payment-amount';

const account = (changes) => ({
  currency: 'EUR',
  total: 100_000,
  deposit: 25_000,
  paid: 0,
  depositDue: '2028-03-01',
  balanceDue: '2028-06-01',
  ...changes,
});

test.each([
  [0, '2028-03-01', 'Not Paid', 'On time', 4, 'No payment'],
  [0, '2028-03-02', 'Late', 'On time', 1, 'Payment late'],
  [24_999, '2028-03-01', 'Not Paid', 'On time', 3, 'Partial deposit payment'],
  [24_999, '2028-03-02', 'Late', 'On time', 1, 'Payment late'],
  [25_000, '2028-06-01', 'Paid', 'On time', 2, 'Deposit received'],
  [99_999, '2028-06-02', 'Paid', 'Late', 1, 'Payment late'],
  [100_000, '2028-06-02', 'Paid', 'Paid', 0, 'Full payment received'],
  [100_001, '2028-06-02', 'Paid', 'Over Paid', 0, 'Full payment received'],
])('%d paid on %s: deposit %s, balance %s', (paid, today, deposit, balance, code, label) => {
  expect(depositStatus(account({ paid }), today)).toBe(deposit);
  expect(balanceStatus(account({ paid }), today)).toBe(balance);
  expect(PAYMENT_STATUSES[paymentStatus(account({ paid }), today)]).toEqual({ code, label });
});

test('a booking that needs no deposit does not claim to have received one', () => {
  expect(paymentStatus(account({ deposit: 0 }), '2028-04-01')).toBe('none');
});

test.each([
  [{ paid: 10_000 }, { kind: 'deposit', amount: 15_000, due: '2028-03-01' }],
  [{ paid: 25_000 }, { kind: 'balance', amount: 75_000, due: '2028-06-01' }],
  [{ total: 20_000 }, { kind: 'deposit', amount: 20_000, due: '2028-03-01' }],
  [{ total: 20_000, paid: 20_000 }, null],
  [{ paid: 120_000 }, null],
])('a guest with %j is next asked for %j', (changes, instalment) => {
  expect(nextInstalment(account(changes))).toEqual(instalment);
});

test('a guest who pays what is asked settles in two payments, and never overpays', () => {
  const amount = fc.nat(1_000_000);
  const settles = fc.property(amount, amount, amount, (total, deposit, paid) => {
    const state = account({ total, deposit, paid });
    expect(amountRemaining(state) - credit(state)).toBe(total - paid);
    expect(Math.min(amountRemaining(state), credit(state))).toBe(0);
    state.paid += nextInstalment(state)?.amount ?? 0;
    state.paid += nextInstalment(state)?.amount ?? 0;
    expect(state.paid).toBe(Math.max(total, paid));
  });
  fc.assert(settles, { seed: 1 });
});

test('a balance due on 1 June in London is not late in Sydney until London reaches midnight', () => {
  const statusAt = (instant) =>
    balanceStatus(account({ paid: 25_000 }), todayIn('Europe/London', new Date(instant)));

  expect(statusAt('2028-06-02T08:59:59+10:00')).toBe('On time');
  expect(statusAt('2028-06-02T09:00:00+10:00')).toBe('Late');
});

test('by default the balance is due six weeks before sailing, and the deposit in a week', () => {
  expect(defaultBalanceDue('2028-04-08', DEFAULT_PAY_PERIOD_WEEKS)).toBe('2028-02-26');
  expect(defaultDepositDue('2027-12-28', '2028-02-26')).toBe('2028-01-04');
  expect(defaultDepositDue('2028-02-24', '2028-02-26')).toBe('2028-02-26');
});

test.each([
  [0, 'EUR', 'below-minimum'],
  [49, 'EUR', 'below-minimum'],
  [50, 'EUR', null],
  [30, 'GBP', null],
  [999, 'THB', 'below-minimum'],
  [10_050, 'EUR', null],
  [75_000, 'EUR', null],
  [75_001, 'EUR', 'above-remaining'],
])('paying %d of a remaining 75000 in %s meets the problem %s', (amount, currency, problem) => {
  expect(paymentAmountProblem(amount, account({ currency, paid: 25_000 }))).toBe(problem);
});
