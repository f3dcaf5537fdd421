import { messages } from '@gangway/shared/contract';
import { formatMoney, isPlainDate, MAX_TEXT_LENGTH, toMinorUnits } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { SelectField, TextField } from '@gangway/shared/ui';
import { useState, type ReactNode } from 'react';
import { ActionDialog } from '../kit/action-form';
import { Doubt } from '../kit/doubt';
import { useDeed } from '../kit/use-deed';
import { money } from './amounts';
import { balanceOf, describeOutcome, isFarAbove } from './balance';
import type { DeedProps } from './deed-props';
import styles from './ledger.module.css';
import { useAmountEntry } from './use-amount-entry';

const METHODS = ['Bank transfer', 'Cash', 'Cheque', 'Other'];

export function PaymentDialog({ path, ledger, onClose }: DeedProps): ReactNode {
  const { currency, today, payers } = ledger;
  const send = useDeed(`${path}/payments`);
  const entry = useAmountEntry(currency);
  const [date, setDate] = useState(today);
  const [dateError, setDateError] = useState<string>();
  const owed = ledger.isCancelled ? 0 : balanceOf(ledger);

  async function submit(entries: FormData, isSure: boolean) {
    const amount = entry.check();
    setDateError(isPlainDate(date) ? undefined : messages.invalidDate);
    if (amount === null || !isPlainDate(date)) return;
    if (!isSure && isFarAbove(ledger, toMinorUnits(amount, currency))) {
      const left = owed > 0 ? `only ${formatMoney(owed, currency)}` : 'nothing';
      throw new Doubt(`You are recording ${money(amount, currency)}, but ${left} is left to pay.`);
    }
    await send({ ...Object.fromEntries(entries), amount, payment_date: date });
    toast.success(`${money(amount, currency)} recorded`);
    onClose();
  }

  const hint = entry.amount
    ? `${formatMoney(entry.amount, currency)}. ${describeOutcome(ledger, entry.amount)}`
    : owed > 0
      ? `${formatMoney(owed, currency)} is left to pay.`
      : 'Nothing is left to pay.';

  return (
    <ActionDialog title="Record a payment" submitLabel="Record" onSubmit={submit} onClose={onClose}>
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
    </ActionDialog>
  );
}
