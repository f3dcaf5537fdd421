import type { Demo } from '../../demo';

/** Runs a release command, which must succeed for the figures after it to mean anything. */
export async function release(demo: Demo, ...args: string[]): Promise<void> {
  const { code, stderr } = await demo.gangway(...args);
  if (code !== 0) throw new Error(stderr);
}
