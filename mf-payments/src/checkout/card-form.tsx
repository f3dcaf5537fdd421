import { messages } from '@gangway/shared/contract';
import { formatMoney, t, type PaymentSelection } from '@gangway/shared/domain';
import { Button, Notice, TextField, tx, useSubmit } from '@gangway/shared/ui';
import { Lock } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import type { SubmittedCard, ChargeResult } from './card-calls';
import { CARD_FIELD_TYPES, CardField, type CardFieldType } from './card-field';
import styles from './checkout.module.css';
import { useCardForm, type Interruption } from './use-card-form';

export interface CardFormProps {
  selection: PaymentSelection;
  /** Called once all of Stripe's fields can be typed in. */
  onReady: () => void;
  onBack: () => void;
  onPay: (card: SubmittedCard) => Promise<ChargeResult>;
}

/** It takes the focus from the Pay button, so that a held Enter key cannot accept a fee. */
function InterruptionNotice({
  interruption,
  selection,
}: {
  interruption: Interruption;
  selection: PaymentSelection;
}) {
  const notice = useRef<HTMLDivElement>(null);
  const money = (amount: number) => formatMoney(amount, selection.currency);
  useEffect(() => notice.current?.focus(), [interruption]);
  return (
    <div ref={notice} tabIndex={-1} className={styles.notice}>
      {interruption.kind === 'refused' ? (
        <Notice tone="danger" role="alert">
          {interruption.describe()}
        </Notice>
      ) : (
        <Notice tone="warning" role="alert">
          {messages.cardCarriesFee}{' '}
          {tx('{amount} plus a fee of {fee} makes {total}. Nothing has been charged yet.', {
            amount: money(selection.amount),
            fee: money(interruption.fee),
            total: <strong>{money(interruption.total)}</strong>,
          })}
        </Notice>
      )}
    </div>
  );
}

export function CardForm({ selection, onReady, onBack, onPay }: CardFormProps): ReactNode {
  const form = useCardForm(selection, onPay);
  const [name, setName] = useState('');
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [isReady, setIsReady] = useState(false);
  const readyFields = useRef(new Set<CardFieldType>());
  const lacksName = name.trim() === '';

  function noteReady(type: CardFieldType) {
    if (readyFields.current.add(type).size < CARD_FIELD_TYPES.length) return;
    setIsReady(true);
    onReady();
  }

  const { onSubmit, isPending: isPaying } = useSubmit({
    validate() {
      setWasSubmitted(true);
      return !lacksName;
    },
    send: () => form.pay(name.trim()),
  });

  return (
    <form className={styles.form} noValidate onSubmit={onSubmit}>
      <TextField
        label={t('Name on card')}
        autoComplete="cc-name"
        maxLength={200}
        required
        value={name}
        error={wasSubmitted && lacksName ? messages.fillCardName : undefined}
        onChange={({ target }) => setName(target.value)}
      />
      {CARD_FIELD_TYPES.map((type) => (
        <CardField
          key={type}
          type={type}
          error={form.fields[type]?.error?.message}
          isLocked={form.isCharging}
          onReady={() => noteReady(type)}
          onChange={form.noteChange}
        />
      ))}
      {wasSubmitted && !form.isComplete && (
        <Notice tone="danger" role="alert">
          {messages.fillCardFields}
        </Notice>
      )}
      {form.interruption && (
        <InterruptionNotice interruption={form.interruption} selection={selection} />
      )}
      <div className={styles.actions}>
        <Button look="secondary" disabled={isPaying} onClick={onBack}>
          {t('Back')}
        </Button>
        <Button
          type="submit"
          isLoading={!isReady || isPaying}
          // The tail of a burst of taps must not accept a fee that arrived in the middle of it.
          onClick={(event) => event.detail > 1 && event.preventDefault()}
        >
          {t('Pay {amount}', { amount: formatMoney(form.total, selection.currency) })}
        </Button>
      </div>
      <p className={styles.assurance}>
        <Lock /> {t('Your card details go straight to Stripe. We never see or store them.')}
      </p>
    </form>
  );
}
