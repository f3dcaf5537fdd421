import { callApi } from '@gangway/shared/client';
import { CARD_FAILURES, checkPaymentCall, releasePaymentCall } from '@gangway/shared/contract';
import { cardsUnderWay, t, type Booking } from '@gangway/shared/domain';
import {
  ApiError,
  bus,
  loadBooking,
  sentCards,
  sessionStore,
  type Events,
} from '@gangway/shared/platform';

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 5000;

/** Cancels one of the viewer's own payments, or dismisses its failure. */
export async function releaseCard(transaction: string, bookingId: number): Promise<void> {
  try {
    await callApi(releasePaymentCall, { body: { transaction, bookingId } });
  } finally {
    bus.emit('booking:outdated');
  }
}

/** The server has not heard of the card, has yet to settle it, or has settled it with this news. */
type CardStatus = 'unheard' | 'heard' | { news: Events['toast:requested'] | null };

async function check(transaction: string, bookingId: number): Promise<CardStatus> {
  const sent = sentCards.of(bookingId).find((card) => card.transaction === transaction);
  try {
    const { data } = await callApi(checkPaymentCall, { body: { transaction, bookingId } });
    const text = t('Thank you for your payment. It has gone through.');
    return data.success ? { news: { tone: 'success', text } } : 'heard';
  } catch (error) {
    if (!(error instanceof ApiError) || !error.code || error.isTemporary || error.status === 500) {
      throw error;
    }
    const isOpen = error.code === CARD_FAILURES.declined;
    // The booking itself tells of a late failure, and a payer knows what they cancelled.
    if (!sent && !isOpen) return { news: null };
    if (sent && isOpen) {
      // The card may still be on its way, so only a released attempt is surely uncharged.
      if (Date.now() < sent.awaitedUntil) return 'unheard';
      await releaseCard(transaction, bookingId);
    }
    return { news: { tone: 'error', text: error.message } };
  }
}

/**
 * Follows a booking's card payments until they are settled, and tells the viewer how theirs ended.
 * `inCheckout` is the one that this tab's Checkout follows itself. Gives back the function that stops.
 */
export function followCards(
  { id, reference }: Pick<Booking, 'id' | 'reference'>,
  inCheckout: string | undefined,
): () => void {
  const leaving = new AbortController();
  // Kept until it has been asked about, even if a reload has taken it off the booking by then.
  const own = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let wait = FIRST_WAIT_MS;

  async function poll() {
    const findings = await Promise.all(
      [...own].map(async (transaction) => ({ transaction, found: await check(transaction, id) })),
    );
    if (findings.some(({ found }) => typeof found === 'object')) bus.emit('booking:outdated');
    await loadBooking(reference, leaving.signal);
    if (leaving.signal.aborted) return;
    for (const { transaction, found } of findings) {
      if (found !== 'unheard') sentCards.forget(transaction);
      if (typeof found !== 'object') continue;
      own.delete(transaction);
      if (found.news) bus.emit('toast:requested', found.news);
    }
  }

  async function pollAndPlan() {
    if (!document.hidden) await poll().catch(() => undefined);
    wait = Math.min(wait * 1.5, LONGEST_WAIT_MS);
    timer = undefined;
    plan();
  }

  function plan() {
    const { summary, viewer } = sessionStore.getState();
    if (!summary || leaving.signal.aborted) return;
    const cards = [...cardsUnderWay(summary.booking), ...sentCards.of(id)].filter(
      ({ transaction }) => transaction !== inCheckout,
    );
    for (const { transaction } of cards) {
      if (transaction && !viewer?.isAdminView) own.add(transaction);
    }
    if (cards.length + own.size === 0) wait = FIRST_WAIT_MS;
    else timer ??= setTimeout(() => void pollAndPlan(), wait);
  }

  const listeners = [
    sessionStore.subscribe(plan),
    sentCards.subscribe(plan),
    bus.on('payment:completed', ({ selection: { transaction }, success }) => {
      sentCards.forget(transaction);
      // The Checkout has just shown the failure, so no notice need do so again.
      if (!success) releaseCard(transaction, id).catch(() => undefined);
    }),
  ];
  plan();
  return () => {
    leaving.abort();
    clearTimeout(timer);
    for (const stopListening of listeners) stopListening();
  };
}
