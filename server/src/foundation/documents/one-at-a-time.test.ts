import { afterEach, expect, jest, test } from '@jest/globals';
import { oneAtATime } from './one-at-a-time';

afterEach(() => void jest.useRealTimers());

test('work that has waited too long is refused without being done, and the queue goes on', async () => {
  jest.useFakeTimers();
  const inTurn = oneAtATime();
  const slow = inTurn(() => Promise.resolve(jest.advanceTimersByTime(16_000)));
  const work = jest.fn(() => Promise.resolve('drawn'));

  await expect(inTurn(work)).rejects.toMatchObject({ status: 503 });
  await slow;
  expect(work).not.toHaveBeenCalled();
  expect(await inTurn(work)).toBe('drawn');
});
