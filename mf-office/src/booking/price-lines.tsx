import { callApi } from '@gangway/shared/client';
import {
  addPriceLineCall,
  removePriceLineCall,
  splitsFromWire,
  type OfficeBooking,
} from '@gangway/shared/contract';
import {
  basePrice,
  formatMoney,
  labelOfLine,
  namedShares,
  toMinorUnits,
  type Share,
} from '@gangway/shared/domain';
import { Choice, Fact, FieldGroup, Money, SelectField, TextField } from '@gangway/shared/ui';
import { useId, useState, type ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { useAmountEntry } from '../money/use-amount-entry';
import { DialogButton } from './dialog-button';
import type { BookingDialogProps, CardProps } from './props';

export function sharesOfBooking(booking: OfficeBooking): (Share & { name: string })[] {
  const { shares = [] } = splitsFromWire(booking, booking.currency);
  return namedShares(
    shares,
    booking.passengers.map(({ details }) => details),
  );
}

export function PassengerOptions({ booking }: CardProps): ReactNode {
  return sharesOfBooking(booking).map(({ passengerId, name }) => (
    <option key={passengerId} value={passengerId}>
      {name}
    </option>
  ));
}

export function PriceLineDialog({ booking, onClose, onDone }: BookingDialogProps): ReactNode {
  const { reference, currency } = booking;
  const send = useIdempotentPost(
    addPriceLineCall,
    { reference },
    'Close this to see it in the price.',
  );
  const entry = useAmountEntry(currency);
  const [sign, setSign] = useState(-1);
  const form = useOfficeForm(async (entries) => {
    const amount = entry.check();
    if (amount === null) return;
    await send({
      label: textIn(entries, 'label'),
      amount: sign * amount,
      passengerId: Number(entries.get('passengerId')) || null,
    });
    onDone('The price line is added');
  });
  const total = toMinorUnits(booking.total, currency) + sign * (entry.amount ?? 0);
  const { error, ...amount } = form.field('amount');

  return (
    <FormDialog title="Add a price line" submitLabel="Add" form={form} onClose={onClose}>
      <FieldGroup label="What does it do?">
        <Choice
          type="radio"
          name="sign"
          label="Lowers the price"
          checked={sign < 0}
          onChange={() => setSign(-1)}
        />
        <Choice
          type="radio"
          name="sign"
          label="Raises the price"
          checked={sign > 0}
          onChange={() => setSign(1)}
        />
      </FieldGroup>
      <TextField
        {...form.field('label')}
        label="Label"
        hint="Guests see it, and an import leaves it alone."
        autoComplete="off"
        required
      />
      <TextField
        {...amount}
        {...entry.field}
        error={entry.field.error ?? error}
        hint={`The total will be ${formatMoney(total, currency)}.`}
      />
      <SelectField
        {...form.field('passengerId')}
        label="For"
        hint="A passenger's line goes to their share. A discount beyond that share goes to the others."
      >
        <option value="">The whole booking</option>
        <PassengerOptions booking={booking} />
      </SelectField>
    </FormDialog>
  );
}

function RemovalDialog({
  booking,
  onClose,
  onDone,
  id,
  label,
}: BookingDialogProps & { id: string; label: string }) {
  const form = useOfficeForm(async () => {
    await callApi(removePriceLineCall, { params: { reference: booking.reference }, body: { id } });
    onDone('The price line is removed');
  });
  return (
    <FormDialog title="Remove the price line" submitLabel="Remove" form={form} onClose={onClose}>
      <p>“{label}” comes off the price, and the total changes by its amount.</p>
    </FormDialog>
  );
}

/** The rows above the total. */
export function PriceLineFacts({ booking }: CardProps): ReactNode {
  const { currency } = booking;
  const { priceLines = [] } = splitsFromWire(booking, currency);
  const id = useId();
  if (priceLines.length === 0) return null;
  return (
    <>
      <Fact label="Base price">
        <Money
          amount={basePrice({ total: toMinorUnits(booking.total, currency), priceLines })}
          currency={currency}
        />
      </Fact>
      {priceLines.map((line) => (
        <Fact key={line.id} label={labelOfLine(line, sharesOfBooking(booking))}>
          <span id={id + line.id}>
            <Money amount={line.amount} currency={currency} />
          </span>{' '}
          <DialogButton
            booking={booking}
            look="plain"
            label="Remove"
            describedBy={id + line.id}
            dialog={(dialog) => <RemovalDialog {...dialog} {...line} />}
          />
        </Fact>
      ))}
    </>
  );
}
