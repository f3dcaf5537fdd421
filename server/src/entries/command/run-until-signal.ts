/** Docker, for one, kills a process 10 s after asking it to stop. */
const EXIT_LIMIT_MS = 9500;

/** Resolves once a signal has come and `stop` has finished. */
export async function runUntilSignal(stop: () => Promise<void>): Promise<void> {
  // The listeners stay: under npm, one Ctrl-C arrives twice, and the second must not cut this short.
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  // A socket to a service that has stopped answering would keep the process alive.
  setTimeout(() => process.exit(), EXIT_LIMIT_MS).unref();
  await stop();
}
