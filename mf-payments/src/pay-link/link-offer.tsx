import { callApi } from '@gangway/shared/client';
import {
  bankOptionFromWire,
  messages,
  PAY_LINK_OBSTACLES,
  selectionFromWire,
  startLinkPaymentCall,
  type PayLinkView,
} from '@gangway/shared/contract';
import {
  formatDate,
  formatMoney,
  isEmail,
  normaliseEmail,
  payableAccounts,
  t,
  toMinorUnits,
  transferProviders,
  typedAmount,
  type PaymentSelection,
} from '@gangway/shared/domain';
import { describeFailure } from '@gangway/shared/platform';
import {
  Button,
  Card,
  EmailLink,
  Fact,
  Money,
  Notice,
  PageHeading,
  Stack,
  TextField,
  tx,
  useSubmit,
} from '@gangway/shared/ui';
import { CreditCard, Landmark } from 'lucide-react';
import { useState, type ChangeEvent, type ReactNode } from 'react';
import { AccountFinder } from '../bank/account-finder';
import { CopyTable } from '../bank/copy-table';
import { ProviderOffer } from '../bank/provider-offer';
import { ReferenceToQuote } from '../bank/reference-to-quote';
import { CardFeeNotice } from '../card-fee-notice';
import { usePolling } from '../checkout/use-polling';
import { Figures } from '../figures';
import styles from './link-offer.module.css';
interface LinkOfferProps {
  code: string;
  view: PayLinkView;
  onStart: (selection: PaymentSelection) => void;
  onOutdated: () => void;
}

function PayerForm({ code, view, onStart, onOutdated }: LinkOfferProps) {
  const [payer, setPayer] = useState({ name: '', email: '' });
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const errors = {
    name: payer.name.trim() ? undefined : messages.required,
    email: isEmail(normaliseEmail(payer.email)) ? undefined : messages.invalidEmail,
  };
  const submission = useSubmit({
    validate() {
      setWasSubmitted(true);
      return !errors.name && !errors.email;
    },
    async send() {
      try {
        onStart(
          selectionFromWire(
            (await callApi(startLinkPaymentCall, { body: { code, ...payer } })).data,
          ),
        );
      } catch (error) {
        onOutdated();
        throw error;
      }
    },
  });
  const field = (name: keyof typeof payer) => ({
    value: payer[name],
    autoComplete: name,
    required: true,
    error: wasSubmitted ? errors[name] : undefined,
    onChange: ({ target }: ChangeEvent<HTMLInputElement>) =>
      setPayer({ ...payer, [name]: target.value }),
  });

  return (
    <form className={styles.form} noValidate onSubmit={submission.onSubmit}>
      <TextField
        {...field('name')}
        label={t('Your name')}
        maxLength={100}
        hint={t('The guests on this booking will see who paid.')}
      />
      <TextField
        {...field('email')}
        label={t('Your email')}
        type="email"
        hint={t('For your receipt. The guests do not see it.')}
      />
      <CardFeeNotice rule={view.cardFee} />
      {submission.error !== undefined && (
        <Notice tone="danger" role="alert">
          {describeFailure(submission.error)}
        </Notice>
      )}
      <Button type="submit" isLoading={submission.isPending}>
        <CreditCard /> {t('Continue to card')}
      </Button>
    </form>
  );
}

function Transfer({ view }: { view: PayLinkView }) {
  const { currency, reference, brand } = view;
  const [isShown, setIsShown] = useState(!view.acceptsCards);
  const options = view.bankOptions.map(bankOptionFromWire);
  const amount = toMinorUnits(view.amount, currency);
  const row = {
    name: t('Amount'),
    value: formatMoney(amount, currency),
    copied: typedAmount(amount, currency),
  };
  return (
    <Card title={t('Pay by bank transfer')}>
      {isShown ? (
        <>
          {transferProviders(options).map((provider) => (
            <ProviderOffer key={provider.id} provider={provider} heading="h3" />
          ))}
          <ReferenceToQuote reference={reference} />
          <CopyTable title={t('Amount to send')} currency={currency} rows={[row]} />
          <AccountFinder
            accounts={payableAccounts(options)}
            brandName={brand.name}
            currency={currency}
          />
          <p className={styles.note}>
            {t(
              'This page does not learn of a transfer. Once you have sent one, please do not pay by card as well.',
            )}
          </p>
        </>
      ) : (
        <Button look="secondary" onClick={() => setIsShown(true)}>
          <Landmark /> {t('Show the bank details')}
        </Button>
      )}
    </Card>
  );
}

function UntilSettled({ ask }: { ask: () => void }) {
  usePolling(() => Promise.resolve(ask()));
  return null;
}

export function LinkOffer(props: LinkOfferProps): ReactNode {
  const { view } = props;
  const { state, currency, firstName, brand } = view;
  const obstacle = PAY_LINK_OBSTACLES[state];
  return (
    <Stack>
      <Card>
        <PageHeading
          title={
            firstName
              ? t('Pay towards {name}’s trip', { name: firstName })
              : t('Pay towards a trip')
          }
          route={view.route}
        />
        <Figures>
          <Fact label={t('Amount')}>
            <span className={styles.amount}>
              <Money amount={toMinorUnits(view.amount, currency)} currency={currency} />
            </span>
          </Fact>
          <Fact label={t('Departs')}>{formatDate(view.startDate)}</Fact>
          <Fact label={t('Booking reference')}>{view.reference}</Fact>
        </Figures>
        {obstacle && (
          <Notice tone={state === 'paid' ? 'success' : 'warning'} role="status">
            {obstacle}
            {view.awaitsCardholder &&
              ` ${t('If it is yours and you left it unfinished, start again below with the same email.')}`}
          </Notice>
        )}
        {(state === 'being-paid' || state === 'waiting') && <UntilSettled ask={props.onOutdated} />}
        <p className={styles.note}>
          {tx('Questions? Write to {brand} at {email}.', {
            brand: brand.name,
            email: <EmailLink address={view.brandEmail} />,
          })}
        </p>
      </Card>
      {view.acceptsCards && (state === 'open' || view.awaitsCardholder) && (
        <Card title={t('Pay by card')}>
          <PayerForm {...props} />
        </Card>
      )}
      {state === 'open' && view.bankOptions.length > 0 && <Transfer view={view} />}
    </Stack>
  );
}
