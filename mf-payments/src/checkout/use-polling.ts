import { useEffect, useEffectEvent } from 'react';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 5000;

/** Asks again and again while mounted, never twice at once. A failure only means asking again. */
export function usePolling(ask: () => Promise<unknown>): void {
  const askNow = useEffectEvent(ask);
  useEffect(() => {
    const leaving = new AbortController();
    async function poll() {
      for (let wait = FIRST_WAIT_MS; ; wait = Math.min(wait * 1.5, LONGEST_WAIT_MS)) {
        await new Promise((resolve) => setTimeout(resolve, wait));
        if (leaving.signal.aborted) return;
        await askNow().catch(() => undefined);
      }
    }
    void poll();
    return () => leaving.abort();
  }, []);
}
