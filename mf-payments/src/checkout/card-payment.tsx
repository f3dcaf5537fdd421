import { currentLocale, t, type PaymentSelection } from '@gangway/shared/domain';
import { Button, Card, Notice, PageHeading } from '@gangway/shared/ui';
import { Elements } from '@stripe/react-stripe-js';
import type { Stripe } from '@stripe/stripe-js';
import { useEffect, useState, type ReactNode } from 'react';
import { CardForm, type CardFormProps } from './card-form';
import styles from './checkout.module.css';
import type { TripToPay } from './confirm-payment';
import { openStripe } from './open-stripe';

/** A frame that cannot load says nothing, so a deadline is the only way to know. */
const DEADLINE_MS = 20_000;

type Loading = 'under-way' | 'done' | 'failed';

function useStripeJs(selection: PaymentSelection) {
  const [stripe, setStripe] = useState<Stripe | null>(null);
  const [loading, setLoading] = useState<Loading>('under-way');

  useEffect(() => {
    if (loading !== 'under-way') return;
    const fail = () => setLoading((now) => (now === 'under-way' ? 'failed' : now));
    const deadline = setTimeout(fail, DEADLINE_MS);
    // Elements accepts only one instance in its life.
    openStripe(selection).then((opened) => setStripe((first) => first ?? opened), fail);
    return () => clearTimeout(deadline);
  }, [selection, loading]);

  return { stripe, loading, setLoading };
}

export function CardPayment({
  route,
  ...props
}: Omit<CardFormProps, 'onReady'> & Pick<TripToPay, 'route'>): ReactNode {
  const { stripe, loading, setLoading } = useStripeJs(props.selection);

  return (
    <Card>
      <PageHeading title={t('Card payment')} route={route} />
      {loading === 'failed' ? (
        <>
          <Notice tone="danger" role="alert">
            {t(
              'We could not load the card form, and nothing was charged. Please check your connection, and that no content blocker is stopping Stripe.',
            )}
          </Notice>
          <div className={styles.actions}>
            <Button look="secondary" onClick={props.onBack}>
              {t('Back')}
            </Button>
            <Button onClick={() => setLoading('under-way')}>{t('Try again')}</Button>
          </div>
        </>
      ) : (
        // A new locale updates the fields where they are, so a typed card stays.
        <Elements stripe={stripe} options={{ locale: currentLocale() }}>
          <CardForm {...props} onReady={() => setLoading('done')} />
        </Elements>
      )}
    </Card>
  );
}
