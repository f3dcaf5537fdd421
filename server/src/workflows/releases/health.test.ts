import { expect, test } from '@jest/globals';
import { simulateAlarm } from '../../testing/simulate-alarms';
import { FAILED_TO_LOAD, isClearlyWorse, verdictOn } from './health';

/** `failing('pay', 4, 3)` is seven tabs of two people. */
const tabsWith = (marks, counts) =>
  counts.flatMap((count, person) =>
    Array.from({ length: count }, () => ({ person: `${marks}${person}`, marks })),
  );
const failing = (fault, ...counts) => tabsWith([`failed ${fault}`], counts);
const unloaded = (...counts) => tabsWith([FAILED_TO_LOAD], counts);
const sound = (count) => tabsWith([], Array(count).fill(1));

test.each([
  ['three guests meet a new fault', true, failing('pay', 2, 2, 1), sound(5)],
  ['the live release has not been seen yet', true, failing('pay', 8, 1, 1), []],
  [
    'most tabs never press the broken button',
    true,
    [...failing('pay', 4, 3, 3), ...sound(150)],
    sound(900),
  ],
  [
    'the live release has a little noise',
    true,
    failing('pay', 4, 3, 3),
    [...failing('other', 1), ...unloaded(2), ...sound(97)],
  ],
  ['its files never load', true, unloaded(4, 3, 3), sound(50)],
  [
    "a rare fault of the live release is the canary's rule",
    true,
    failing('pay', 4, 3, 3),
    [...failing('pay', 1), ...sound(99)],
  ],
  ['a few loads fail', false, unloaded(2, 2, 1, 1), sound(50)],
  [
    'one browser is broken',
    false,
    [...failing('odd', 40), ...unloaded(1, 1), ...sound(3)],
    sound(50),
  ],
  ['only two guests fail', false, failing('pay', 9, 9), sound(50)],
  ['the live release shares the fault', false, failing('pay', 9, 9, 9), failing('pay', 2, 1)],
  [
    'the whole marina has no signal',
    false,
    [...unloaded(4, 4, 4), ...sound(20)],
    [...unloaded(...Array(40).fill(1)), ...sound(80)],
  ],
])('when %s, it is %s that the canary is clearly worse', (_, isWorse, canary, live) => {
  expect(isClearlyWorse(canary, live)).toBe(isWorse);
});

test.each([
  ['not enough data', []],
  ['not enough data', sound(19)],
  ['not enough data', tabsWith([], [30])],
  ['not enough data', [...failing('pay', 2, 2), ...sound(20)]],
  ['healthy', [...unloaded(1), ...sound(30)]],
  ['failing', failing('pay', 2, 2, 1)],
  ['healthy', [...sound(100), ...failing('pay', 9, 9, 9)]],
])('a release is %s (%#)', (verdict, tabs) => {
  expect(verdictOn(tabs)).toBe(verdict);
});

test('on simulated traffic, a broken canary is ended and a sound one is not', () => {
  const alarms = (fault) =>
    Array.from({ length: 100 }, (_, seed) =>
      simulateAlarm({ visitsPerDay: 200, share: 0.1, fault }, seed),
    ).filter((met) => met !== null);

  expect([alarms(1).length, alarms(0).length]).toEqual([100, 0]);
});

test('a fault that begins in both releases at once is not held against the canary', () => {
  const numbered = (tabs, from) =>
    tabs.map((tab, at) => ({ ...tab, number: from + tabs.length - at }));
  const canary = numbered(failing('route', 1, 1, 1, 1, 1), 1000);
  const live = [
    ...numbered(failing('route', ...Array(45).fill(1)), 1000),
    ...numbered(sound(955), 0),
  ];

  expect(isClearlyWorse(canary, live)).toBe(false);
});
