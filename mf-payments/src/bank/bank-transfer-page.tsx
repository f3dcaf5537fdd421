import { callApi } from '@gangway/shared/client';
import { bankTransferFromWire, getBankTransferCall } from '@gangway/shared/contract';
import {
  currentLanguage,
  payableAccounts,
  t,
  transferProviders,
  type BankTransfer,
} from '@gangway/shared/domain';
import { ApiError, bus, describeFailure, useRouteParams } from '@gangway/shared/platform';
import { Button, Card, EmailLink, EmptyState, Skeleton, tx } from '@gangway/shared/ui';
import { CloudOff, MailQuestionMark, SearchX } from 'lucide-react';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { useOnReturn } from '../use-on-return';
import { AccountFinder } from './account-finder';
import { ProviderOffer } from './provider-offer';
import { ReferenceToQuote } from './reference-to-quote';

type Outcome = { transfer: BankTransfer } | { error: unknown };

async function load(reference: string): Promise<Outcome> {
  try {
    const { data } = await callApi(getBankTransferCall, { params: { reference } });
    return { transfer: bankTransferFromWire(data) };
  } catch (error) {
    return { error };
  }
}

function Details({ transfer: { reference, brand, options } }: { transfer: BankTransfer }) {
  return (
    <Card>
      <h1>{t('Bank Transfer')}</h1>
      {transferProviders(options).map((provider) => (
        <ProviderOffer key={provider.id} provider={provider} heading="h2" />
      ))}
      <ReferenceToQuote reference={reference} />
      <AccountFinder accounts={payableAccounts(options)} brandName={brand.name} />
    </Card>
  );
}

function AskFirst({ transfer, address }: { transfer: BankTransfer; address: string }) {
  const { reference, brand } = transfer;
  return (
    <EmptyState icon={MailQuestionMark} title={t('Please ask us before sending anything')}>
      <p>
        {tx(
          'We cannot give bank details for booking {reference} here. Write to {brand} at {email} and quote that reference.',
          { reference, brand: brand.name, email: <EmailLink address={address} /> },
        )}
      </p>
    </EmptyState>
  );
}

function Failure({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  if (error instanceof ApiError && [400, 404].includes(error.status)) {
    return (
      <EmptyState icon={SearchX} title={t('We could not find that booking')}>
        <p>
          {t('Please check the link against the booking reference in your confirmation email.')}
        </p>
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={CloudOff} title={t('We could not load this page')}>
      <p role="alert">{describeFailure(error)}</p>
      <Button onClick={onRetry}>{t('Try again')}</Button>
    </EmptyState>
  );
}

function Lookup({ reference }: { reference: string }) {
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  useEffect(() => {
    if (!outcome) void load(reference).then(setOutcome);
    else
      bus.emit('brand:identified', {
        brand: 'transfer' in outcome ? outcome.transfer.brand : null,
      });
  }, [reference, outcome]);
  const refresh = () =>
    load(reference).then((latest) => 'transfer' in latest && setOutcome(latest));
  useOnReturn(refresh);
  // The operator's own texts come in the page's language.
  const language = currentLanguage();
  const reword = useEffectEvent(() => void (outcome && refresh()));
  useEffect(() => reword(), [language]);

  if (!outcome) return <Skeleton />;
  if ('error' in outcome) return <Failure error={outcome.error} onRetry={() => setOutcome(null)} />;
  const { transfer } = outcome;
  if (transfer.askFirst !== undefined)
    return <AskFirst transfer={transfer} address={transfer.askFirst} />;
  return <Details transfer={transfer} />;
}

/** For whoever pays without signing in, such as a guest's parent. */
export default function BankTransferPage(): ReactNode {
  const { reference = '' } = useRouteParams();
  return <Lookup key={reference} reference={reference} />;
}
