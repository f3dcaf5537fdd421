import { busy } from '../http/refusal';

const MOST_WAITING = 200;
/** By then its caller has given up, and doing it would only hold up those behind. */
const LONGEST_WAIT_MS = 15_000;

/** Gives a function that runs each piece of work after the one before has ended, either way. */
export function oneAtATime(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  return (work) => {
    if (waiting >= MOST_WAITING) return Promise.reject(busy());
    waiting++;
    const deadline = performance.now() + LONGEST_WAIT_MS;
    const result = last
      .then(() => (performance.now() > deadline ? Promise.reject(busy()) : work()))
      .finally(() => waiting--);
    last = result.catch(() => null);
    return result;
  };
}
