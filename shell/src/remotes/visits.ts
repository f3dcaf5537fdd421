import type { LiveRelease } from '@gangway/shared/contract';
import { create } from 'zustand';

// A visit is a guest's stay in one remote. It keeps its release, so that nothing changes under a
// form or a payment.

export const useVisitedReleases = create<Record<string, LiveRelease | undefined>>(() => ({}));
const mountedSlots = new Map<string, number>();

export function visitedRelease(remote: string): LiveRelease | undefined {
  return useVisitedReleases.getState()[remote];
}

/** A release that has loaded only after the guest left starts no visit. */
export function setVisitedRelease(remote: string, release: LiveRelease | undefined): void {
  if (release === visitedRelease(remote) || (release && !mountedSlots.get(remote))) return;
  useVisitedReleases.setState({ [remote]: release });
}

/** Counts a mounted slot, and gives back the function to call when it goes. */
export function enter(remote: string): () => void {
  const count = (change: number) =>
    mountedSlots.set(remote, (mountedSlots.get(remote) ?? 0) + change);
  count(1);
  return () => {
    count(-1);
    // Moving between two pages of a remote unmounts one just before it mounts the other.
    queueMicrotask(() => mountedSlots.get(remote) || setVisitedRelease(remote, undefined));
  };
}
