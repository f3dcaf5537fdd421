import { callApi } from '@gangway/shared/client';
import { openPayLinkCall, type PayLinkView } from '@gangway/shared/contract';
import { currentLanguage, t } from '@gangway/shared/domain';
import { ApiError, bus, describeFailure, useRouteParams } from '@gangway/shared/platform';
import { Button, EmptyState, Skeleton, useLoaded, type Loaded } from '@gangway/shared/ui';
import { CloudOff, SearchX } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { CheckoutScreens } from '../checkout/checkout-screens';
import { useOnReturn } from '../use-on-return';
import { LinkOffer } from './link-offer';
import { useLinkCheckout } from './use-link-checkout';
function NotLoaded({ error, reload }: Pick<Loaded<PayLinkView>, 'error' | 'reload'>) {
  if (error === undefined) return <Skeleton />;
  if (error instanceof ApiError && [400, 404].includes(error.status)) {
    return (
      <EmptyState icon={SearchX} title={t('We could not find this link')}>
        <p>{t('Please check that all of it was copied, or ask whoever sent it to you.')}</p>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={CloudOff} title={t('We could not load this page')}>
      <p role="alert">{describeFailure(error)}</p>
      <Button onClick={reload}>{t('Try again')}</Button>
    </EmptyState>
  );
}

function Lookup({ code }: { code: string }) {
  const { checkout, start } = useLinkCheckout(code);
  // Also on leaving the checkout, which may have paid it, and for the operator's texts in a new language.
  const { value: view, ...load } = useLoaded(
    async () => (await callApi(openPayLinkCall, { body: { code } })).data,
    `${checkout?.selection.transaction} ${currentLanguage()}`,
  );
  useOnReturn(load.reload);
  const brand = view?.brand ?? (load.error === undefined ? undefined : null);
  useEffect(() => void (brand !== undefined && bus.emit('brand:identified', { brand })), [brand]);
  // Until the server says so itself, which it cannot if the signal has gone since.
  const [wasPaid, setWasPaid] = useState(false);
  useEffect(() => bus.on('payment:completed', ({ success }) => success && setWasPaid(true)), []);

  if (!view) return <NotLoaded {...load} />;
  if (checkout) {
    const { selection } = checkout;
    return (
      <CheckoutScreens
        key={selection.transaction}
        checkout={checkout}
        load={{ charge: selection, retry: load.reload }}
        trip={view}
      />
    );
  }
  return (
    <LinkOffer
      code={code}
      view={wasPaid ? { ...view, state: 'paid' } : view}
      onStart={start}
      onOutdated={load.reload}
    />
  );
}

/** For whoever was sent a link, such as a guest's parent. */
export default function PayLinkPage(): ReactNode {
  const { code = '' } = useRouteParams();
  return <Lookup key={code} code={code} />;
}
