import { readAmount } from '@gangway/shared/contract';
import { formatMoney, toMajorUnits, type Currency, type MinorUnits } from '@gangway/shared/domain';
import { useState, type ChangeEvent } from 'react';

export interface AmountEntry {
  /** What has been typed so far, if it can be read. */
  amount: MinorUnits | null;
  /** For a `TextField`. */
  field: {
    label: string;
    value: string;
    error: string | undefined;
    inputMode: 'decimal';
    autoComplete: 'off';
    required: true;
    onChange: (event: ChangeEvent<HTMLInputElement>) => void;
  };
  /** The amount in major units, or null once the field shows what is wrong with it. */
  check: () => number | null;
}

/** An amount as people write it. With `most`, it starts as that and cannot be more. */
export function useAmountEntry(currency: Currency, most?: MinorUnits): AmountEntry {
  const [value, setValue] = useState(most ? String(toMajorUnits(most, currency)) : '');
  const [error, setError] = useState<string>();
  const reading = readAmount(value, currency);
  const tooMuch =
    reading.ok && most && reading.amount > most
      ? `Enter no more than ${formatMoney(most, currency)}`
      : undefined;
  const amount = reading.ok && !tooMuch ? reading.amount : null;

  return {
    amount,
    field: {
      ...{ label: `Amount (${currency})`, value, error },
      inputMode: 'decimal',
      autoComplete: 'off',
      required: true,
      onChange: ({ target }) => {
        setValue(target.value);
        setError(undefined);
      },
    },
    check() {
      setError(reading.ok ? tooMuch : reading.message);
      return amount === null ? null : toMajorUnits(amount, currency);
    },
  };
}
