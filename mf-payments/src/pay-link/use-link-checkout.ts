import type { PaymentSelection } from '@gangway/shared/domain';
import {
  isPaymentSelection,
  navigate,
  useRouteParams,
  type OpenCheckout,
} from '@gangway/shared/platform';
import { useEffect, useRef, useState } from 'react';
import type { Selection } from '../checkout/card-calls';

const PAYING = 'paying';

export interface LinkCheckout {
  checkout: OpenCheckout | null;
  start: (selection: PaymentSelection) => void;
}

function keptSelection(key: string): Selection | null {
  const kept: unknown = JSON.parse(sessionStorage.getItem(key) ?? 'null');
  return isPaymentSelection(kept) ? kept : null;
}

/** As for a guest, the checkout is an entry in the browser's history, so Back leaves it and a reload keeps it. */
export function useLinkCheckout(code: string): LinkCheckout {
  // The shell hands out new parameters whenever the address changes, and that renders this again.
  useRouteParams();
  const key = `pay-link:${code}`;
  const [latest, setLatest] = useState(() => ({ selection: keptSelection(key), isResumed: true }));
  const isClosing = useRef(false);
  const isPaying = () => new URLSearchParams(location.search).has(PAYING);
  const isOpen = isPaying();

  useEffect(() => {
    isClosing.current = false;
    // Once it has been left, Forward must first ask how the payment stands.
    return () => void (isOpen && setLatest((last) => ({ ...last, isResumed: true })));
  }, [isOpen]);

  function close() {
    // Going back takes a moment, in which a second tap would leave the site.
    if (!isClosing.current) history.back();
    isClosing.current = true;
  }

  const { selection, isResumed } = latest;
  return {
    checkout: isOpen && selection ? { selection, isResumed, close, isStillOpen: isPaying } : null,
    start(started) {
      const byLink = { ...started, isByLink: true };
      sessionStorage.setItem(key, JSON.stringify(byLink));
      setLatest({ selection: byLink, isResumed: false });
      navigate(`${location.pathname}?${PAYING}`);
    },
  };
}
