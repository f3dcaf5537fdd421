/** Waits for `work`, but no longer than this, and says whether it ended. It is not stopped. */
export function endsWithin(ms: number, work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout;
  const tooLate = new Promise<boolean>((resolve) => (timer = setTimeout(resolve, ms, false)));
  return Promise.race([work.then(() => true), tooLate]).finally(() => clearTimeout(timer));
}
