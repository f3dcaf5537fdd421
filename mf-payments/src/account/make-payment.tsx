import {
  cardAmountMessage,
  messages,
  readAmount,
  selectionFromWire,
  type WirePaymentSelection,
} from '@gangway/shared/contract';
import {
  currencyDecimals,
  currencySymbol,
  formatMoney,
  paymentChoices,
  toMajorUnits,
  type Booking,
  type MinorUnits,
  type PaymentChoice,
} from '@gangway/shared/domain';
import { api, bus, describeFailure } from '@gangway/shared/platform';
import { Button, Choice, Dialog, Field, FieldGroup, Notice, TextField } from '@gangway/shared/ui';
import { useRef, useState, type ReactNode, type SubmitEvent } from 'react';
import { CardFeeNotice } from '../card-fee-notice';
import styles from './make-payment.module.css';

const CHOICE_NAMES: Record<PaymentChoice['kind'], string> = {
  deposit: 'Deposit',
  share: 'My share',
  everything: 'Everything',
};

export function MakePayment(props: { booking: Booking; onClose: () => void }): ReactNode {
  const { booking, onClose } = props;
  const { currency } = booking.account;
  const choices = paymentChoices(booking);
  const asText = (amount: MinorUnits) =>
    toMajorUnits(amount, currency).toFixed(currencyDecimals(currency));

  const [entry, setEntry] = useState(() => {
    const [first] = choices;
    return { text: first ? asText(first.amount) : '', choice: first?.kind };
  });
  const [wasSubmitted, setWasSubmitted] = useState(false);
  const [isLoading, setIsLoading] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const input = useRef<HTMLInputElement>(null);
  const reading = readAmount(entry.text, currency);
  const problem = reading.ok ? cardAmountMessage(reading.amount, booking) : reading.message;

  async function pay(event: SubmitEvent) {
    event.preventDefault();
    if (isLoading) return;
    setWasSubmitted(true);
    setRefusal(undefined);
    if (!reading.ok || problem) return input.current?.focus();

    setIsLoading(true);
    try {
      const { data } = await api.post<{ data: WirePaymentSelection }>('/v2/payment-stripe', {
        bookingId: booking.id,
        amount: toMajorUnits(reading.amount, currency),
      });
      // The guest may have closed the dialog while waiting.
      if (!input.current) return;
      onClose();
      bus.emit('checkout:requested', { selection: selectionFromWire(data) });
    } catch (error) {
      setRefusal(describeFailure(error));
      setIsLoading(false);
      // The usual cause is that what remains has changed.
      bus.emit('booking:changed');
    }
  }

  const error = wasSubmitted && problem ? problem : undefined;
  const alert = error ? messages.invalidFormFields : refusal;
  return (
    <Dialog title="Make Payment" onClose={onClose}>
      <form className={styles.form} noValidate onSubmit={(event) => void pay(event)}>
        <TextField
          label="Booking reference"
          className={styles.reference}
          value={booking.reference}
          readOnly
        />
        {choices.length > 1 && (
          <FieldGroup label="What would you like to pay?" className={styles.choices}>
            {choices.map(({ kind, amount }) => (
              <Choice
                key={kind}
                type="radio"
                name="choice"
                label={`${CHOICE_NAMES[kind]}: ${formatMoney(amount, currency)}`}
                checked={entry.choice === kind}
                onChange={() => setEntry({ text: asText(amount), choice: kind })}
              />
            ))}
          </FieldGroup>
        )}
        <Field
          label="Amount"
          hint={`In ${currency}. You can pay any part of what remains.`}
          error={error}
        >
          {(control) => (
            <div className={styles.amount}>
              <span className={styles.symbol} aria-hidden>
                {currencySymbol(currency)}
              </span>
              <input
                {...control}
                ref={input}
                inputMode="decimal"
                autoComplete="transaction-amount"
                required
                value={entry.text}
                onChange={({ target }) => setEntry({ text: target.value, choice: undefined })}
              />
            </div>
          )}
        </Field>
        <CardFeeNotice booking={booking} />
        {alert && (
          <Notice tone="danger" role="alert">
            {alert}
          </Notice>
        )}
        <Button type="submit" isLoading={isLoading}>
          Pay
        </Button>
      </form>
    </Dialog>
  );
}
