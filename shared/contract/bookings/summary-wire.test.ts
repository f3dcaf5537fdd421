import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { CURRENCIES } from '../../domain';
import { SAMPLE_BOOKING, SAMPLE_LEAD } from '../../domain/sample-booking';
import { bookingToWire, friendsToWire } from './booking-wire';
import { summarySchema } from './summary-schemas';
import { summaryFromWire, summaryToWire } from './summary-wire';

const NOW = new Date('2028-01-10T12:00Z');

const extra = {
  id: 7,
  dateId: 8,
  name: 'Kayak',
  description: 'Sea caves',
  price: 4510,
  currency: 'EUR',
  capacity: 10,
  booked: 3,
  held: 1,
  date: '2028-07-14',
  time: null,
  isClosed: true,
  purchases: [{ id: 9, firstName: 'Bo', lastName: 'Berg' }],
};
const bankOption = {
  id: 10,
  code: 'EU',
  name: 'Euro account',
  currency: 'EUR',
  bankName: 'Harbour Bank',
  countries: ['DE'],
  accountName: 'Blue Water Ltd',
  accountItems: [{ name: 'IBAN', value: 'DE00 1234' }],
  noteHtml: '<p>Quote your reference</p>',
  paymentUrl: 'https://pay.example/bw',
};
const options = [{ id: 13, text: 'Other', isOpen: true }];
const questions = [{ id: 12, text: 'How did you hear?', allowsMany: false, options }];
const survey = { id: 11, description: 'About you', questions };

function expectToArriveUnchanged(changes) {
  const booking = { ...SAMPLE_BOOKING, ...changes };
  const summary = {
    booking,
    extras: [extra],
    bankOptions: [bankOption],
    acceptsCards: true,
    survey,
  };
  const sent = JSON.stringify(summarySchema.parse(summaryToWire(summary, NOW)));
  expect(summaryFromWire(JSON.parse(sent))).toEqual(summary);
}

test.each([
  {},
  { isOnHold: true },
  { isSuspended: true },
  { hidesExtras: true },
  { waivesCardFee: true },
  {
    voucher: { amount: 2050, expires: '2029-10-31' },
    vouchers: [
      { amount: 1999, expires: '2029-10-31' },
      { amount: 51, expires: null },
    ],
  },
  { voucher: null, className: null, answers: null, friends: '', viewerIsLead: false },
])('a booking with %j reaches the browser as the server held it', expectToArriveUnchanged);

test.each(['not-invited', 'invited', 'signed-in'])(
  "someone else's place that is %s arrives with no details",
  (status) => {
    const hidden = { isLead: false, isViewer: false, missingFields: ['kinPhone'], details: null };
    expectToArriveUnchanged({ passengers: [{ ...SAMPLE_LEAD, ...hidden, status }] });
  },
);

test('every amount and fee arrives to the unit, in every currency', () => {
  const amount = fc.nat(10 ** 9);
  const money = fc.record({
    currency: fc.constantFrom(...CURRENCIES),
    total: amount,
    paid: amount,
  });
  const arrives = fc.property(money, fc.nat(1000), (changes, basisPoints) =>
    expectToArriveUnchanged({
      account: { ...SAMPLE_BOOKING.account, ...changes },
      brand: { ...SAMPLE_BOOKING.brand, cardFee: { basisPoints, exemptCountries: [] } },
    }),
  );
  fc.assert(arrives, { seed: 1 });
});

test('an outside script finds the established field names, in major units', () => {
  expect(bookingToWire(SAMPLE_BOOKING, NOW)).toMatchObject({
    date_string: '2028-07-13',
    finishDate: '2028-07-20',
    total_cost: 2000.1,
    total_payment_calculed: 600.29,
    amountRemaining: 1399.81,
    deposit_min: 500,
    currency_symbol: '€',
    payment_status: 2,
    friends_booking: 1,
    passengers: 1,
    isGuestsDetailsCompleted: true,
    boat_schedule: { trip_duration: 7, product: { cc_fee: 0.0145, show_question: 1 } },
    booking_passengers: [
      { dob: '1992-02-29', passport_no: '012345678', group_leader: 1, user_status: 'HasLoggedIn' },
    ],
  });
});

test('the friends flag follows from whether any are named', () => {
  expect(friendsToWire(1, '')).toMatchObject({ friends_booking: 0 });
  expect(friendsToWire(1, 'Bo')).toMatchObject({ friends_booking: 1 });
});
