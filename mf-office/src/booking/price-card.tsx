import type { OfficeBooking } from '@gangway/shared/contract';
import { currencyDecimals, formatDate, toMinorUnits } from '@gangway/shared/domain';
import { Badge, Card, Fact, Facts, Money, TextField, type Tone } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { editedOnly, textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { Row } from '../common/row';
import { useOfficeForm } from '../common/use-office-form';
import styles from './booking.module.css';
import { changeBooking } from './change-booking';
import { DialogButton } from './dialog-button';
import { InstalmentsDialog } from './instalments-dialog';
import { PriceLineDialog, PriceLineFacts } from './price-lines';
import type { BookingDialogProps, CardProps } from './props';

type Status = OfficeBooking['depositStatus' | 'paymentStatus'];

const TONES: Record<Status, Tone> = {
  Paid: 'success',
  'Over Paid': 'warning',
  'On time': 'info',
  'Not Paid': 'warning',
  Late: 'danger',
};

function PriceDialog({ booking, onClose, onDone }: BookingDialogProps) {
  const { reference, currency, depositDue, balanceDue } = booking;
  const decimals = currencyDecimals(currency);
  const shown = {
    total: booking.total.toFixed(decimals),
    deposit: booking.deposit.toFixed(decimals),
    depositDue,
    balanceDue,
  };
  const form = useOfficeForm(async (entries, isConfirmed) => {
    const entered = {
      total: textIn(entries, 'total'),
      deposit: textIn(entries, 'deposit') || '0',
      depositDue: textIn(entries, 'depositDue'),
      balanceDue: textIn(entries, 'balanceDue'),
    };
    await changeBooking(reference, { ...editedOnly(entered, shown), askFirst: !isConfirmed });
    onDone('The price and due dates are saved');
  });
  const entry = (name: keyof typeof shown) => ({ ...form.field(name), defaultValue: shown[name] });

  return (
    <FormDialog title="Change price or due dates" submitLabel="Save" form={form} onClose={onClose}>
      <div className={styles.fields}>
        <TextField
          {...entry('total')}
          label={`Total (${currency})`}
          hint={booking.priceLines?.length ? 'With its price lines' : undefined}
          inputMode="decimal"
          required
        />
        <TextField {...entry('balanceDue')} label="Balance due" type="date" required />
        <TextField {...entry('deposit')} label={`Deposit (${currency})`} inputMode="decimal" />
        <TextField {...entry('depositDue')} label="Deposit due" type="date" required />
      </div>
    </FormDialog>
  );
}

export function PriceCard(props: CardProps): ReactNode {
  const { booking } = props;
  const { currency } = booking;
  const money = (amount: number) => (
    <Money amount={toMinorUnits(amount, currency)} currency={currency} />
  );
  const status = (text: Status) => <Badge tone={TONES[text]}>{text}</Badge>;
  return (
    <Card title="Price" className={styles.card}>
      <Facts>
        <PriceLineFacts {...props} />
        <Fact label="Total">{money(booking.total)}</Fact>
        <Fact label="Deposit">
          {money(booking.deposit)} by {formatDate(booking.depositDue, 'short')}
        </Fact>
        {booking.instalments?.map(({ amount, due }, at) => (
          <Fact key={at} label={`Instalment ${at + 1}`}>
            {money(amount)} by {formatDate(due, 'short')}
          </Fact>
        ))}
        <Fact label="Balance due">{formatDate(booking.balanceDue, 'short')}</Fact>
        {!booking.cancelledAt && (
          <>
            <Fact label="Deposit status">{status(booking.depositStatus)}</Fact>
            <Fact label="Payment status">{status(booking.paymentStatus)}</Fact>
          </>
        )}
      </Facts>
      <Row>
        <DialogButton
          {...props}
          label="Change price or due dates"
          dialog={(dialog) => <PriceDialog {...dialog} />}
        />
        <DialogButton
          {...props}
          label="Add a price line"
          dialog={(dialog) => <PriceLineDialog {...dialog} />}
        />
        {booking.total > booking.deposit && (
          <DialogButton
            {...props}
            label="Split the balance"
            dialog={(dialog) => <InstalmentsDialog {...dialog} />}
          />
        )}
      </Row>
    </Card>
  );
}
