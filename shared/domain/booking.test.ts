import { expect, test } from '@jest/globals';
import { selectBankOption } from './bank-options';
import {
  cardFeeRule,
  extrasMenuState,
  finishDate,
  guestDetailsComplete,
  inTripOrder,
  instalmentDue,
  openingPage,
  openingStep,
  travelAdviceUrl,
} from './booking';
import { extraTotal } from './extras';
import { ROLES, runsTheOffice } from './roles';
import { SAMPLE_BOOKING, SAMPLE_LEAD } from './sample-booking';

const booking = (changes = {}) => ({ ...SAMPLE_BOOKING, ...changes });
const withBrand = (changes) => ({ brand: { ...SAMPLE_BOOKING.brand, ...changes } });

test('a trip finishes its duration in days after it starts', () => {
  expect(finishDate({ startDate: '2028-02-26', durationDays: 7 })).toBe('2028-03-04');
});

test('a booking on hold is asked for nothing', () => {
  expect(instalmentDue(booking())).toEqual({ kind: 'balance', amount: 139_981, due: '2028-06-01' });
  expect(instalmentDue(booking({ isOnHold: true }))).toBeNull();
});

test('guest details are complete only when every passenger is', () => {
  const passengers = [SAMPLE_LEAD, { ...SAMPLE_LEAD, missingFields: ['phone'] }];
  expect(guestDetailsComplete(booking())).toBe(true);
  expect(guestDetailsComplete(booking({ passengers }))).toBe(false);
});

test('the lead answers the questions, then the survey; crew and admins are asked nothing', () => {
  const step = (changes, survey, isAdminView = false) =>
    openingStep({ booking: booking({ answers: null, ...changes }), survey }, isAdminView);
  const survey = { id: 1 };

  expect(step({}, survey)).toBe('questions');
  expect(step({ answers: { pace: 's' } }, survey)).toBe('survey');
  expect(step(withBrand({ questions: [] }), survey)).toBe('survey');
  expect(step({ answers: { pace: 's' } }, null)).toBeNull();
  expect(step({ viewerIsLead: false }, survey)).toBeNull();
  expect(step({ isOnHold: true }, survey)).toBeNull();
  expect(step({}, survey, true)).toBeNull();
});

test('a screen wider than 851 px opens on the summary', () => {
  expect([851, 852].map(openingPage)).toEqual(['landing', 'summary']);
});

test('the extras menu is open, greyed out when empty, or hidden', () => {
  const state = (hidesExtras, extras) =>
    extrasMenuState({ booking: booking({ hidesExtras }), extras });
  expect([state(false, [{}]), state(false, []), state(true, [{ purchases: [] }])]).toEqual([
    'open',
    'empty',
    'hidden',
  ]);
  expect(state(true, [{ purchases: [{}] }])).toBe('open');
});

test('an extra costs its price for each person', () => {
  expect(extraTotal(4510, 3)).toBe(13_530);
});

test('only a suspended booking points to travel advice', () => {
  expect(travelAdviceUrl(booking())).toBeNull();
  expect(travelAdviceUrl(booking({ isSuspended: true }))).toBe('https://blue-water.example/advice');
});

test('a guest is told of no card fee when it is waived or zero', () => {
  const free = withBrand({ cardFee: { basisPoints: 0, exemptCountries: [] } });
  expect(cardFeeRule(booking())).toEqual({ basisPoints: 145, exemptCountries: ['GB'] });
  expect(cardFeeRule(booking({ waivesCardFee: true }))).toBeNull();
  expect(cardFeeRule(booking(free))).toBeNull();
});

test('trips are listed under way, to come, on hold, then past with the latest first', () => {
  const trip = (reference, startDate, isOnHold = false) =>
    booking({ reference, isOnHold, departure: { startDate, durationDays: 7 } });
  const trips = [
    trip('long ago', '2026-05-01'),
    trip('on hold', '2028-02-01', true),
    trip('later', '2028-09-01'),
    trip('ended yesterday', '2028-01-02'),
    trip('next', '2028-03-01'),
    trip('ends today', '2028-01-03'),
  ];

  expect(inTripOrder(trips, new Date('2028-01-10T12:00Z')).map((one) => one.reference)).toEqual([
    'ends today',
    'next',
    'later',
    'on hold',
    'ended yesterday',
    'long ago',
  ]);
});

test("a guest gets their country's bank account, the only one, the one for others, or none", () => {
  const [uk, euro, others] = [['GB'], ['DE', 'FR'], ['OTHERS']].map((countries) => ({ countries }));

  expect(selectBankOption([uk], null)).toBe(uk);
  expect(selectBankOption([others, uk, euro], null)).toBeNull();
  expect(selectBankOption([others, uk, euro], 'FR')).toBe(euro);
  expect(selectBankOption([uk, euro, others], 'JP')).toBe(others);
  expect(selectBankOption([uk, euro], 'JP')).toBeNull();
});

test('admins, supers and clerks run the office', () => {
  expect(ROLES.filter(runsTheOffice)).toEqual(['admin', 'super', 'clerk']);
});
