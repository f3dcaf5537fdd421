import type { LiveRelease } from '@gangway/shared/contract';

/** A guest's stay in one remote. It keeps its release, so nothing changes under a form or a payment. */
interface Visit {
  slots: number;
  release?: LiveRelease;
}

const visits = new Map<string, Visit>();

export function visitTo(remote: string): Visit {
  const visit = visits.get(remote) ?? { slots: 0 };
  visits.set(remote, visit);
  return visit;
}

/** Counts a mounted slot, and gives back the function to call when it goes. */
export function enter(remote: string): () => void {
  const visit = visitTo(remote);
  visit.slots += 1;
  return () => {
    visit.slots -= 1;
    // Moving between two pages of a remote unmounts one just before it mounts the other.
    queueMicrotask(() => {
      if (visit.slots === 0) visits.delete(remote);
    });
  };
}
