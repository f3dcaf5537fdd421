import { currentLocale, type PaymentSelection } from '@gangway/shared/domain';
import type { Stripe } from '@stripe/stripe-js';
import { loadStripe } from '@stripe/stripe-js/pure';

function loadScript(src: string): Promise<unknown> {
  return new Promise((onload, onerror) => {
    document.head.append(Object.assign(document.createElement('script'), { src, onload, onerror }));
  });
}

/** Nothing is fetched from Stripe until this is called. Its loader takes a script already there. */
export async function openStripe({ stripeKey, stripeJsUrl }: PaymentSelection): Promise<Stripe> {
  if (stripeJsUrl && !window.Stripe) await loadScript(stripeJsUrl);
  const options = { locale: currentLocale() };
  const stripe = stripeJsUrl && !window.Stripe ? null : await loadStripe(stripeKey, options);
  if (!stripe) throw new Error('Stripe.js did not load.');
  return stripe;
}
