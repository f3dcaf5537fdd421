import { callApi } from '@gangway/shared/client';
import {
  cardAmountMessage,
  messages,
  selectionFromWire,
  startPaymentCall,
} from '@gangway/shared/contract';
import {
  cardFeeRule,
  currencySymbol,
  formatMoney,
  PAYMENT_CHOICE_NAMES,
  t,
  toMajorUnits,
  type Booking,
} from '@gangway/shared/domain';
import { bus, describeFailure, usePaymentBlock } from '@gangway/shared/platform';
import {
  Button,
  Choice,
  Dialog,
  Field,
  FieldGroup,
  Notice,
  TextField,
  useSubmit,
} from '@gangway/shared/ui';
import { useRef, useState, type ReactNode } from 'react';
import { CardFeeNotice } from '../card-fee-notice';
import styles from './make-payment.module.css';
import { useAmountEntry } from './use-amount-entry';

export function MakePayment(props: { booking: Booking; onClose: () => void }): ReactNode {
  const { booking, onClose } = props;
  const { currency } = booking.account;
  const symbol = currencySymbol(currency);
  const block = usePaymentBlock();
  const entry = useAmountEntry(booking);
  const { choices, reading } = entry;
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const input = useRef<HTMLInputElement>(null);
  const problem = reading.ok ? cardAmountMessage(reading.amount, booking) : reading.message;

  function validate() {
    if (block) return false;
    setWasSubmitted(true);
    return !problem;
  }

  async function send() {
    if (!reading.ok) return;
    try {
      const body = {
        bookingId: booking.id,
        amount: toMajorUnits(reading.amount, currency),
        choice: entry.choice,
        paidByViewer: toMajorUnits(booking.paidByViewer, currency),
      };
      const { data } = await callApi(startPaymentCall, { body });
      // The guest may have closed the dialog while waiting.
      if (!input.current) return;
      onClose();
      bus.emit('checkout:requested', { selection: selectionFromWire(data) });
    } catch (error) {
      setWasSubmitted(false);
      // The usual cause is that what remains has changed.
      bus.emit('booking:outdated');
      throw error;
    }
  }

  const submission = useSubmit({ validate, send });
  const refusal = submission.error !== undefined && describeFailure(submission.error);
  const error = wasSubmitted && problem ? problem : undefined;
  // Once the booking has been reloaded, `change` gives a refusal's reason itself.
  const alert = error ? messages.invalidFormFields : !entry.change && refusal;
  const warning =
    block === 'checking'
      ? messages.earlierPaymentChecking
      : (entry.change ?? (block && !refusal && messages.bookingBeingUpdated));
  return (
    <Dialog title={t('Make Payment')} onClose={onClose}>
      <form
        className={styles.form}
        noValidate
        onChange={submission.clearError}
        onSubmit={submission.onSubmit}
      >
        <TextField
          label={t('Booking reference')}
          className={styles.reference}
          value={booking.reference}
          readOnly
        />
        {choices.length > 1 && (
          <FieldGroup label={t('What would you like to pay?')} className={styles.choices}>
            {choices.map(({ kind, amount }) => (
              <Choice
                key={kind}
                type="radio"
                name="choice"
                label={`${PAYMENT_CHOICE_NAMES[kind]}: ${formatMoney(amount, currency)}`}
                checked={entry.selected === kind}
                onChange={() => entry.pick(kind)}
              />
            ))}
          </FieldGroup>
        )}
        <Field
          label={t('Amount')}
          hint={t('In {currency}. You can pay any part of what remains.', { currency })}
          error={error}
        >
          {(control) => (
            <div className={styles.amount} data-code={symbol === currency || undefined}>
              <span className={styles.symbol} aria-hidden>
                {symbol}
              </span>
              <input
                {...control}
                ref={input}
                inputMode="decimal"
                autoComplete="transaction-amount"
                required
                value={entry.text}
                onChange={({ target }) => entry.type(target.value)}
              />
            </div>
          )}
        </Field>
        <CardFeeNotice rule={cardFeeRule(booking)} />
        {warning && (
          <Notice tone="warning" role="alert">
            {warning}
          </Notice>
        )}
        {alert && (
          <Notice tone="danger" role="alert">
            {alert}
          </Notice>
        )}
        <Button type="submit" isLoading={submission.isPending} disabled={block !== null}>
          {t('Pay')}
        </Button>
      </form>
    </Dialog>
  );
}
