import { useEffect, useSyncExternalStore } from 'react';
import type { Place } from './edits';
import type { Outbox, OutboxState } from './outbox';
import { outboxFor } from './outboxes';

export function useOutbox(place: Place): [Outbox, OutboxState] {
  const outbox = outboxFor(place);
  useEffect(() => outbox.resume(), [outbox]);
  return [outbox, useSyncExternalStore(outbox.subscribe, outbox.state)];
}
