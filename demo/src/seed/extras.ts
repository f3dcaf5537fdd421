import type { BoughtExtra } from '@gangway/server';

export const DALMATIAN_EXTRAS = [
  {
    code: 'wine',
    name: 'Sunset wine tasting on Hvar',
    description: 'Five island wines and a table of small dishes, in a vineyard above the sea.',
    day: 2,
    time: '18:30',
    price: 45,
    currency: 'EUR',
    capacity: 8,
  },
  {
    code: 'cave',
    name: 'Blue Cave by speedboat',
    description: 'An early run to Biševo, to reach the cave while the light is at its bluest.',
    day: 3,
    time: '08:00',
    price: 70,
    currency: 'EUR',
    capacity: 6,
  },
  {
    code: 'bikes',
    name: 'Mljet National Park by bike',
    description: 'A bike, a park ticket and a picnic. Ride round the salt lakes at your own pace.',
    day: 5,
    price: 38.5,
    currency: 'EUR',
    capacity: 20,
  },
  {
    code: 'walls',
    name: 'Dubrovnik city walls walk',
    description: 'Two hours on the ramparts with a local guide, after the day-trippers have left.',
    day: 7,
    time: '17:00',
    price: 30,
    currency: 'EUR',
    capacity: 16,
  },
];

const BRANDTS = ['Sofia', 'Jonas', 'Mila', 'Theo', 'Greta', 'Emil'].map((firstName) => ({
  firstName,
  lastName: 'Brandt',
}));

/** AZ-1005 sails with AZ-1001, and leaves it three seats for the wine and none for the cave. */
export const BOUGHT_EXTRAS: BoughtExtra[] = [
  { reference: 'AZ-1005', code: 'wine', people: BRANDTS.slice(0, 5) },
  { reference: 'AZ-1005', code: 'cave', people: BRANDTS },
  {
    reference: 'AZ-1001',
    code: 'walls',
    people: [
      { firstName: 'Lena', lastName: 'Marsh' },
      { firstName: 'Callum', lastName: 'Reyes' },
    ],
  },
];
