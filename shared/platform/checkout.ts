import { createContext, use, type Context } from 'react';
import type { PaymentSelection } from '../domain';

export interface OpenCheckout {
  selection: PaymentSelection;
  /** True after a reload or the browser's Forward, when a card may already have been sent. */
  isResumed: boolean;
  /** Returns to the page that asked for the checkout. */
  close: () => void;
  /** As the Checkout unmounts, tells a crash, after which it is mounted again, from the guest leaving. */
  isStillOpen: () => boolean;
}

/** The shell fills this around the Checkout. */
export const CheckoutContext: Context<OpenCheckout | null> = createContext<OpenCheckout | null>(
  null,
);

export function useCheckout(): OpenCheckout {
  const checkout = use(CheckoutContext);
  if (!checkout) throw new Error('No checkout is open.');
  return checkout;
}
