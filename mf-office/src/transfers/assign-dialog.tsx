import { MAX_CREDIT_PARTS, searchBookingsCall, type WireCredit } from '@gangway/shared/contract';
import { currencyDecimals } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { Button, TextField } from '@gangway/shared/ui';
import { Split } from 'lucide-react';
import { useDeferredValue, useId, useState, type ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useOfficeQuery } from '../common/queries';
import { Row } from '../common/row';
import { useOfficeForm, type OfficeForm } from '../common/use-office-form';
import { money } from '../money/amounts';
import { decide } from './decide';
import styles from './transfers.module.css';

interface AssignDialogProps {
  credit: WireCredit;
  /** The booking to start from, if any. */
  reference: string;
  onClose: () => void;
}

function Part({
  at,
  form,
  credit,
  first,
}: {
  at: number;
  form: OfficeForm;
  credit: WireCredit;
  first: string | null;
}) {
  const [typed, setTyped] = useState(first ?? '');
  const q = useDeferredValue(typed.trim());
  const found = useOfficeQuery(searchBookingsCall, { query: { q } }).data?.bookings ?? [];
  const booking = found.find(({ reference }) => reference === q.toUpperCase());
  const currency = booking?.currency ?? credit.currency;
  const isWhole = first !== null && currency === credit.currency;
  const list = useId();
  const left = booking && money(Math.max(0, booking.total - booking.paid), currency);

  return (
    <div className={styles.columns}>
      <TextField
        {...form.field(`reference-${at}`)}
        label={at === 0 ? 'Booking' : `Booking ${at + 1}`}
        hint={
          booking
            ? `${booking.name}, ${left} left to pay`
            : 'Type a reference, or a name to choose from'
        }
        list={list}
        autoComplete="off"
        data-autofocus
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      <datalist id={list}>
        {found.map(({ reference, name, companions }) => (
          <option key={reference} value={reference}>
            {[name, ...companions].join(', ')}
          </option>
        ))}
      </datalist>
      <TextField
        {...form.field(`amount-${at}`)}
        key={currency}
        label={`${at === 0 ? 'Amount' : `Amount ${at + 1}`} (${currency})`}
        hint={
          currency === credit.currency
            ? undefined
            : `What the ${credit.currency} counts as on this booking`
        }
        inputMode="decimal"
        autoComplete="off"
        defaultValue={isWhole ? credit.amount.toFixed(currencyDecimals(currency)) : ''}
      />
    </div>
  );
}

export function AssignDialog({ credit, reference, onClose }: AssignDialogProps): ReactNode {
  const [count, setCount] = useState(1);
  const places = [...Array(count).keys()];
  const sum = money(credit.amount, credit.currency);
  const form = useOfficeForm(async (entries, isConfirmed) => {
    const parts = places.map((at) => ({
      reference: textIn(entries, `reference-${at}`),
      amount: textIn(entries, `amount-${at}`),
    }));
    await decide(credit, { action: 'assign', parts, askFirst: !isConfirmed });
    toast.success(`${sum} recorded`);
    onClose();
  });

  return (
    <FormDialog title={`Assign ${sum}`} submitLabel="Record" form={form} onClose={onClose}>
      <p className={styles.text}>
        <strong>{credit.sender}</strong> {credit.text}
      </p>
      {places.map((at) => (
        <Part key={at} {...{ at, form, credit }} first={at === 0 ? reference : null} />
      ))}
      <Row>
        {count < MAX_CREDIT_PARTS && (
          <Button look="plain" onClick={() => setCount(count + 1)}>
            <Split /> Split with another booking
          </Button>
        )}
        {count > 1 && (
          <Button look="plain" onClick={() => setCount(count - 1)}>
            Remove the last
          </Button>
        )}
      </Row>
    </FormDialog>
  );
}
