import { summaryFromWire, summaryPath, type WireSummary } from '../contract';
import type { BookingSummary } from '../domain';
import { api } from './api';
import { sessionStore } from './session';

let latestLoad = 0;

/** Loads a booking into the store; without a reference, the viewer's next trip.
 * Once `signal` has aborted, the answer is no longer stored. */
export async function loadBooking(
  reference?: string,
  signal?: AbortSignal,
): Promise<BookingSummary> {
  const thisLoad = ++latestLoad;
  const { viewer } = sessionStore.getState();
  const { data } = await api.get<{ data: WireSummary }>(summaryPath(reference));
  const summary = summaryFromWire(data);
  // A slow answer must not replace a newer one, nor outlive the session that asked for it.
  if (thisLoad === latestLoad && !signal?.aborted && viewer === sessionStore.getState().viewer) {
    sessionStore.setState({ summary });
  }
  return summary;
}
