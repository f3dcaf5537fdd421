import { getSummaryCall, summaryFromWire, summaryPath, type ResponseOf } from '../contract';
import type { BookingSummary } from '../domain';
import { api } from './api';
import { sessionStore } from './session';

let latestLoad = 0;

/**
 * Loads a booking into the store; without a reference, the viewer's next trip. A failure leaves the
 * store stale. Once `signal` has aborted, the store hears of neither.
 */
export async function loadBooking(
  reference?: string,
  signal?: AbortSignal,
): Promise<BookingSummary> {
  const thisLoad = ++latestLoad;
  const { viewer } = sessionStore.getState();
  // A slow answer must not replace a newer one, nor outlive the session that asked for it.
  const counts = () =>
    thisLoad === latestLoad && !signal?.aborted && viewer === sessionStore.getState().viewer;
  try {
    const { data } = await api.get<ResponseOf<typeof getSummaryCall>>(summaryPath(reference));
    const summary = summaryFromWire(data);
    if (counts()) sessionStore.setState({ summary, isFresh: true, loadedAt: Date.now() });
    return summary;
  } catch (error) {
    if (counts()) sessionStore.setState({ isFresh: false });
    throw error;
  }
}
