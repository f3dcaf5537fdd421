import { callApi } from '@gangway/shared/client';
import { setInstalmentsCall, splitsFromWire, type OfficeBooking } from '@gangway/shared/contract';
import {
  daysBetween,
  formatMoney,
  MAX_INSTALMENTS,
  plainAmount,
  plusDays,
  splitEqually,
  sumOf,
  toMinorUnits,
  type DatedAmount,
} from '@gangway/shared/domain';
import { SelectField, TextField } from '@gangway/shared/ui';
import { format } from 'date-fns';
import { useState, type ReactNode } from 'react';
import { askingFirst } from '../common/confirmation-needed';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useOfficeForm } from '../common/use-office-form';
import styles from './booking.module.css';
import type { BookingDialogProps } from './props';

/** Equal parts of what is unpaid, evenly spaced up to the day that the balance is due. */
function evenSplit(booking: OfficeBooking, count: number): DatedAmount[] {
  const { depositDue, balanceDue, currency } = booking;
  const minor = (amount: number) => toMinorUnits(amount, currency);
  const balance = minor(booking.total) - minor(booking.deposit);
  const paid = Math.min(balance, Math.max(0, minor(booking.paid) - minor(booking.deposit)));
  const today = format(new Date(), 'yyyy-MM-dd');
  const step = Math.max(
    1,
    Math.floor(daysBetween(depositDue > today ? depositDue : today, balanceDue) / count),
  );
  return splitEqually(balance - paid, count).map((amount, at) => ({
    due: plusDays(balanceDue, -step * (count - 1 - at)),
    amount: amount + (at === 0 ? paid : 0),
  }));
}

export function InstalmentsDialog({ booking, onClose, onDone }: BookingDialogProps): ReactNode {
  const { reference, currency } = booking;
  const [parts, setParts] = useState(
    splitsFromWire(booking, currency).instalments ?? evenSplit(booking, 2),
  );
  const form = useOfficeForm(async (entries, isConfirmed) => {
    const instalments = parts.map((_, at) => ({
      due: textIn(entries, `due-${at}`),
      amount: textIn(entries, `amount-${at}`),
    }));
    await askingFirst(
      callApi(setInstalmentsCall, {
        params: { reference },
        body: { instalments, askFirst: !isConfirmed },
      }),
    );
    onDone('The instalments are saved');
  });
  const balance = formatMoney(sumOf(parts.map(({ amount }) => amount)), currency);

  return (
    <FormDialog title="Split the balance" submitLabel="Save" form={form} onClose={onClose}>
      <SelectField
        label="Number of instalments"
        hint={`They make up the ${balance} that follows the deposit. What has been paid counts for the earliest first.`}
        value={parts.length}
        onChange={({ target }) => setParts(evenSplit(booking, Number(target.value)))}
      >
        {Array.from({ length: MAX_INSTALMENTS }, (_, at) => (
          <option key={at}>{at + 1}</option>
        ))}
      </SelectField>
      {parts.map(({ due, amount }, at) => (
        <div key={`${parts.length} ${at}`} className={styles.fields}>
          <TextField
            {...form.field(`amount-${at}`)}
            label={`Instalment ${at + 1} (${currency})`}
            inputMode="decimal"
            defaultValue={plainAmount(amount, currency)}
            required
          />
          <TextField
            {...form.field(`due-${at}`)}
            label={`Instalment ${at + 1} due`}
            type="date"
            defaultValue={due}
            required
          />
        </div>
      ))}
    </FormDialog>
  );
}
