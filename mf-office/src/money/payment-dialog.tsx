import { messages, receivePaymentCall } from '@gangway/shared/contract';
import { formatMoney, isPlainDate, MAX_TEXT_LENGTH, toMinorUnits } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { SelectField, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { ConfirmationNeeded } from '../common/confirmation-needed';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { money } from './amounts';
import { balanceOf, describeOutcome, isFarAbove } from './balance';
import styles from './ledger.module.css';
import type { LedgerDialogProps } from './props';
import { useAmountEntry } from './use-amount-entry';

const METHODS = ['Bank transfer', 'Cash', 'Cheque', 'Other'];

export function PaymentDialog({ reference, ledger, onClose }: LedgerDialogProps): ReactNode {
  const { currency, today, payers } = ledger;
  const send = useIdempotentPost(receivePaymentCall, { reference });
  const entry = useAmountEntry(currency);
  const [date, setDate] = useState(today);
  const [dateError, setDateError] = useState<string>();
  const owed = ledger.isCancelled ? 0 : balanceOf(ledger);

  const form = useOfficeForm(async (entries, isConfirmed) => {
    const amount = entry.check();
    setDateError(isPlainDate(date) ? undefined : messages.invalidDate);
    if (amount === null || !isPlainDate(date)) return;
    if (!isConfirmed && isFarAbove(ledger, toMinorUnits(amount, currency))) {
      const left = owed > 0 ? `only ${formatMoney(owed, currency)}` : 'nothing';
      throw new ConfirmationNeeded(
        `You are recording ${money(amount, currency)}, but ${left} is left to pay.`,
      );
    }
    await send({
      amount,
      method: textIn(entries, 'method'),
      payment_date: date,
      payer_id: Number(entries.get('payer_id')) || undefined,
      description: textIn(entries, 'description'),
    });
    toast.success(`${money(amount, currency)} recorded`);
    onClose();
  });

  const hint = entry.amount
    ? `${formatMoney(entry.amount, currency)}. ${describeOutcome(ledger, entry.amount)}`
    : owed > 0
      ? `${formatMoney(owed, currency)} is left to pay.`
      : 'Nothing is left to pay.';

  return (
    <FormDialog title="Record a payment" submitLabel="Record" form={form} onClose={onClose}>
      <TextField {...entry.field} hint={hint} />
      <div className={styles.pair}>
        <SelectField label="Method" name="method">
          {METHODS.map((method) => (
            <option key={method}>{method}</option>
          ))}
        </SelectField>
        <TextField
          label="Received on"
          type="date"
          required
          value={date}
          error={dateError}
          onChange={({ target }) => setDate(target.value)}
        />
      </div>
      <SelectField
        label="Paid by"
        name="payer_id"
        hint="It counts for their share, and a receipt is emailed."
      >
        {payers.map(({ id, name }) => (
          <option key={id} value={id}>
            {name}
          </option>
        ))}
      </SelectField>
      <TextField
        label="Description"
        name="description"
        isOptional
        maxLength={MAX_TEXT_LENGTH}
        autoComplete="off"
        hint="Guests see this in their payment history."
      />
    </FormDialog>
  );
}
