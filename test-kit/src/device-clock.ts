import { jest } from '@jest/globals';

const TIMERS = [
  ...(['setTimeout', 'clearTimeout', 'setInterval', 'clearInterval'] as const),
  ...([
    'setImmediate',
    'clearImmediate',
    'nextTick',
    'queueMicrotask',
    'performance',
    'hrtime',
  ] as const),
  ...(['requestAnimationFrame', 'cancelAnimationFrame', 'requestIdleCallback'] as const),
];

/** Stops the device's calendar at this time until the test ends. Timers run on, and so does the server's clock. */
export function setDeviceDate(now: Date): void {
  jest.useFakeTimers({ now, doNotFake: TIMERS });
}
