import { t } from '@gangway/shared/domain';
import type { OpenCheckout } from '@gangway/shared/platform';
import { Button, EmptyState, Skeleton } from '@gangway/shared/ui';
import { CloudOff } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactNode } from 'react';
import { CardPayment } from './card-payment';
import styles from './checkout.module.css';
import { ConfirmPayment, type TripToPay } from './confirm-payment';
import { Checking, Result } from './outcomes';
import type { ChargeLoad } from './use-charge';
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

function NoCharge(props: { failure: string; onRetry: () => void; onBack: () => void }) {
  return (
    <EmptyState icon={CloudOff} title={t('We could not load your payment')}>
      <p role="alert">{props.failure}</p>
      <div className={styles.actions}>
        <Button look="secondary" onClick={props.onBack}>
          {t('Back')}
        </Button>
        <Button onClick={props.onRetry}>{t('Try again')}</Button>
      </div>
    </EmptyState>
  );
}

interface CheckoutScreensProps {
  checkout: OpenCheckout;
  load: ChargeLoad;
  trip: TripToPay;
}

/** From confirming to the result, for a guest and for the payer of a link alike. */
export function CheckoutScreens({ checkout, load, trip }: CheckoutScreensProps): ReactNode {
  const { selection: asked, close } = checkout;
  const { charge, failure, retry } = load;
  const selection = useMemo(() => ({ ...asked, ...charge }), [asked, charge]);
  const { step, goTo, pay, checkAgain } = useCheckoutSteps({ ...checkout, selection });
  // What became of a card is told even when the figures cannot be had.
  const isKnown = charge || step.kind === 'checking' || (step.kind === 'result' && failure);
  const isWaiting = step.kind === 'resuming' || !isKnown;
  const screen = useFocusOnHeading(isWaiting ? (failure ?? 'waiting') : step.kind);

  function content() {
    if (isWaiting) {
      return failure ? <NoCharge failure={failure} onRetry={retry} onBack={close} /> : <Skeleton />;
    }
    switch (step.kind) {
      case 'confirm':
        return (
          <ConfirmPayment
            selection={selection}
            trip={trip}
            onBack={close}
            onSubmit={() => goTo('card')}
          />
        );
      case 'card':
        return (
          <CardPayment
            selection={selection}
            route={trip.route}
            onBack={() => goTo('confirm')}
            onPay={pay}
          />
        );
      case 'result':
        return (
          <Result
            selection={selection}
            success={step.success}
            message={step.describe()}
            fee={step.fee}
            onBack={close}
          />
        );
      default:
        return <Checking onCheck={checkAgain} onBack={close} />;
    }
  }

  return (
    <div ref={screen} className={styles.checkout}>
      {content()}
    </div>
  );
}
