import { useEffect, useSyncExternalStore } from 'react';
import type { Edit, Place } from './edits';
import type { Outbox, OutboxState } from './outbox';
import { allOutboxes, outboxFor } from './outboxes';

export function useOutbox(place: Place): [Outbox, OutboxState] {
  const outbox = outboxFor(place);
  useEffect(() => outbox.resume(), [outbox]);
  return [outbox, useSyncExternalStore(outbox.subscribe, outbox.state)];
}

/** For what speaks of several places: gives the unsent edits of any, and follows them all. */
export function useUnsentEdits(): (place: Place) => Edit[] {
  useSyncExternalStore(allOutboxes.subscribe, allOutboxes.revision);
  return (place) => outboxFor(place).state().edits;
}
