import { useSyncExternalStore } from 'react';
import { cardsUnderWay } from '../domain';
import { sentCards } from './sent-cards';
import { sessionStore } from './session';

/**
 * - `checking`: one of the viewer's own cards may yet be charged
 * - `stale`: the open booking may be out of date
 */
export type PaymentBlock = 'checking' | 'stale';

/** Why no money may be asked for on the open booking at this moment, or null if it may. */
export function paymentBlock(): PaymentBlock | null {
  const { summary, isFresh } = sessionStore.getState();
  if (!summary) return 'stale';
  const { booking } = summary;
  const isPaying =
    booking.isCheckingPayment ||
    cardsUnderWay(booking).some(({ transaction }) => transaction) ||
    sentCards.of(booking.id).length > 0;
  if (isPaying) return 'checking';
  return isFresh ? null : 'stale';
}

function subscribe(listener: () => void) {
  const stops = [sessionStore.subscribe(listener), sentCards.subscribe(listener)];
  return () => stops.forEach((stop) => stop());
}

/** The shell explains a block above the page and works to end it. A page has only to stop asking. */
export function usePaymentBlock(): PaymentBlock | null {
  return useSyncExternalStore(subscribe, paymentBlock);
}
