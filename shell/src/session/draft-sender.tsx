import { bus, drafts, outbox } from '@gangway/shared/platform';
import { useEffect, useReducer, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { BackgroundSlot } from '../remotes/background-slot';
import { SLOTS } from '../remotes/slots';

/** A weak signal comes back without an event. */
const RETRY_MS = 10_000;

function sendOutbox(): void {
  if (navigator.onLine) void outbox.sendAll();
}

/** Sends what waits on this device, whichever page, tab or booking left it there. */
export function DraftSender(): ReactNode {
  const { pathname } = useLocation();
  const [round, startRound] = useReducer((count: number) => count + 1, 0);

  useEffect(sendOutbox, [pathname, round]);
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('online', startRound, listening);
    document.addEventListener('visibilitychange', startRound, listening);
    const stopListening = bus.on('drafts:wanted', startRound);
    const timer = setInterval(sendOutbox, RETRY_MS);
    return () => {
      listening.abort();
      stopListening();
      clearInterval(timer);
    };
  }, []);

  // Every release of the guests remote looks for passengers' drafts when this module mounts.
  return drafts.keys().length > 0 && <BackgroundSlot key={round} {...SLOTS.sendDrafts} />;
}
