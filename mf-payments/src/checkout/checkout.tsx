import { useCheckout } from '@gangway/shared/platform';
import { Skeleton } from '@gangway/shared/ui';
import { useEffect, useRef, type ReactNode } from 'react';
import { CardPayment } from './card-payment';
import styles from './checkout.module.css';
import { ConfirmPayment } from './confirm-payment';
import { Checking, Result } from './outcomes';
import { useCheckoutSteps } from './use-checkout-steps';

/** Each step replaces the last, and takes the focus to its heading so that it is read out. */
function useFocusOnHeading(step: string) {
  const screen = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const heading = screen.current?.querySelector('h1');
    heading?.setAttribute('tabindex', '-1');
    heading?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [step]);
  return screen;
}

export default function Checkout(): ReactNode {
  const checkout = useCheckout();
  const { selection, close } = checkout;
  const { step, goTo, pay, checkAgain } = useCheckoutSteps(checkout);
  const screen = useFocusOnHeading(step.kind);

  return (
    <div ref={screen} className={styles.checkout}>
      {step.kind === 'resuming' && <Skeleton />}
      {step.kind === 'confirm' && (
        <ConfirmPayment selection={selection} onBack={close} onSubmit={() => goTo('card')} />
      )}
      {step.kind === 'card' && (
        <CardPayment selection={selection} onBack={() => goTo('confirm')} onPay={pay} />
      )}
      {step.kind === 'checking' && <Checking onCheck={checkAgain} onBack={close} />}
      {step.kind === 'result' && (
        <Result
          selection={selection}
          success={step.success}
          message={step.message}
          fee={step.fee}
          onBack={close}
        />
      )}
    </div>
  );
}
