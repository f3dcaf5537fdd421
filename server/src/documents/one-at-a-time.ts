import { busy } from '../http/refusal';

/** About as many documents as can be drawn before a browser gives up. */
const MOST_WAITING = 200;

/** Gives a function that runs each piece of work after the one before has ended, either way. */
export function oneAtATime(): <Result>(work: () => Promise<Result>) => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  let waiting = 0;
  return (work) => {
    if (waiting >= MOST_WAITING) return Promise.reject(busy());
    waiting++;
    const result = last.then(work).finally(() => waiting--);
    last = result.catch(() => null);
    return result;
  };
}
