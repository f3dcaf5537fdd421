/** Resolves once a signal has come and `stop` has finished. */
export async function runUntilSignal(stop: () => Promise<void>): Promise<void> {
  // The listeners stay: under npm, one Ctrl-C arrives twice, and the second must not cut this short.
  await new Promise((resolve) => process.on('SIGINT', resolve).on('SIGTERM', resolve));
  await stop();
}
