import { seatsThatMayComeFree, type Extra } from '@gangway/shared/domain';
import { bus } from '@gangway/shared/platform';
import { useEffect } from 'react';

const EVERY_MS = 15_000;

/** Nobody tells the page when another guest's hold ends, so it asks for as long as there is one. */
export function useHeldSeatsWatch(extras: readonly Extra[]): void {
  const isWaiting = extras.some((extra) => !extra.isClosed && seatsThatMayComeFree(extra) > 0);
  useEffect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => !document.hidden && bus.emit('booking:changed'), EVERY_MS);
    return () => clearInterval(timer);
  }, [isWaiting]);
}
