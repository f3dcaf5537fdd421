import { describePaymentBlock } from '@gangway/shared/contract';
import { t, type Booking, type PaymentSelection } from '@gangway/shared/domain';
import {
  CheckoutContext,
  bus,
  isPaymentSelection,
  paymentBlock,
  toast,
  useSession,
  type OpenCheckout,
} from '@gangway/shared/platform';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type FocusEvent,
  type ReactNode,
} from 'react';
import { NavigationType, useLocation, useNavigate, useNavigationType } from 'react-router-dom';
import { RemoteSlot } from '../remotes/remote-slot';
import { SLOTS } from '../remotes/slots';
import styles from './checkout-host.module.css';
import { countCheckout } from './count-checkouts';

type RequestedCheckout = Omit<OpenCheckout, 'isStillOpen'>;

interface HistoryState {
  checkout?: { selection: PaymentSelection; viewerId: number | undefined };
}

/** The history outlives a release, and any remote can write to it. */
function useCheckoutEntry(): HistoryState['checkout'] {
  const checkout = (useLocation().state as HistoryState | null)?.checkout;
  return isPaymentSelection(checkout?.selection) ? checkout : undefined;
}

/** The transaction of the checkout that this tab is at, if any. */
export function useCheckoutTransaction(): string | undefined {
  return useCheckoutEntry()?.selection.transaction;
}

/** A checkout is an entry in the browser's history, so Back leaves it and a reload keeps it. */
function useOpenCheckout(): RequestedCheckout | null {
  const location = useLocation();
  const navigate = useNavigate();
  const isResumed = useNavigationType() === NavigationType.Pop;
  const viewerId = useSession((session) => session.viewer?.id);
  // Going back takes a moment, in which a second tap would go back another page.
  const [closedAt, setClosedAt] = useState<typeof location>();

  useEffect(
    () =>
      bus.on('checkout:requested', ({ selection }) => {
        // A page from an older release may not know that it should not have asked.
        const block = paymentBlock();
        if (block) return toast.error(describePaymentBlock(block));
        const state: HistoryState = { checkout: { selection, viewerId } };
        void navigate(location.pathname, { state });
      }),
    [navigate, location.pathname, viewerId],
  );

  const checkout = useCheckoutEntry();
  if (!checkout || checkout.viewerId !== viewerId || closedAt === location) return null;
  function close() {
    setClosedAt(location);
    void navigate(-1);
  }
  return { selection: checkout.selection, isResumed, close };
}

/** One that is mounted again must first ask how its payment stands: it may have been charged. */
function Checkout({ checkout }: { checkout: RequestedCheckout }) {
  const [hasCrashed, setHasCrashed] = useState(false);
  const isMounted = useRef(false);
  // A layout effect, so that it has been undone by the time the remote's own effects are.
  useLayoutEffect(() => {
    isMounted.current = true;
    return () => void (isMounted.current = false);
  }, []);

  const isResumed = checkout.isResumed || hasCrashed;
  return (
    <CheckoutContext value={{ ...checkout, isResumed, isStillOpen: () => isMounted.current }}>
      <RemoteSlot
        slot={SLOTS.checkout}
        onCrash={() => setHasCrashed(true)}
        onMount={(release) => countCheckout(checkout.selection.transaction, release)}
      />
    </CheckoutContext>
  );
}

/** Shows the Checkout in place of the page that asked for it, which waits with its state intact. */
export function CheckoutHost(props: { booking: Booking; children: ReactNode }): ReactNode {
  const checkout = useOpenCheckout();
  const isOpen = checkout !== null;
  const page = useRef<HTMLDivElement>(null);
  const opener = useRef<HTMLElement>(null);
  const wasOpen = useRef(false);

  function noteFocus({ target }: FocusEvent<HTMLElement>) {
    if (!target.closest('dialog')) opener.current = target;
  }

  useEffect(() => {
    if (wasOpen.current && !isOpen) {
      // A payment can take away or disable the button that started it.
      const canFocus = opener.current?.isConnected && !opener.current.matches(':disabled');
      (canFocus ? opener.current : page.current?.closest('main'))?.focus();
    }
    wasOpen.current = isOpen;
  }, [isOpen]);

  return (
    <>
      <div ref={page} className={styles.page} hidden={isOpen} onFocus={noteFocus}>
        {props.children}
      </div>
      {checkout && (
        <>
          <title>{`${t('Checkout')} · ${props.booking.brand.name}`}</title>
          <Checkout key={checkout.selection.transaction} checkout={checkout} />
        </>
      )}
    </>
  );
}
