import { refundPaymentCall, type WireLedgerLine, type WireRefund } from '@gangway/shared/contract';
import {
  MAX_TEXT_LENGTH,
  feeToReturn,
  formatDate,
  formatMoney,
  toMinorUnits,
  type MinorUnits,
} from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { Notice, TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { money } from './amounts';
import { describeOutcome } from './balance';
import type { LedgerDialogProps } from './props';
import { useAmountEntry } from './use-amount-entry';

function feeWith(amount: MinorUnits, line: WireLedgerLine): MinorUnits {
  const minor = (major: number) => toMinorUnits(major, line.currency);
  const paid = { amount: minor(line.amount), fee: minor(line.fee) };
  const returned = {
    amount: paid.amount - minor(line.refundable),
    fee: line.refunds.reduce(
      (sum, { fee, status }) => sum + (status === 'failed' ? 0 : minor(fee)),
      0,
    ),
  };
  return feeToReturn(paid, returned, amount);
}

function announce({ status, amount, fee, currency_code: currency, failure }: WireRefund) {
  const sum = money(amount + fee, currency);
  if (status === 'failed') toast.error(`The refund of ${sum} failed: ${failure}`);
  else if (status === 'pending') toast.success(`The refund of ${sum} is waiting for Stripe`);
  else toast.success(`${sum} refunded`);
}

export function RefundDialog(props: LedgerDialogProps & { line: WireLedgerLine }): ReactNode {
  const { reference, ledger, line, onClose } = props;
  const { currency, isByCard } = line;
  const send = useIdempotentPost(refundPaymentCall, { reference });
  const left = toMinorUnits(line.refundable, currency);
  const entry = useAmountEntry(currency, left);

  const form = useOfficeForm(async (entries) => {
    const amount = entry.check();
    if (amount === null) return;
    const { data } = await send({ payment_id: line.id, amount, reason: textIn(entries, 'reason') });
    announce(data);
    onClose();
  });

  function consequences(amount: MinorUnits): string {
    const fee = feeWith(amount, line);
    const withFee = fee > 0 ? `${formatMoney(fee, currency)} of the card fee goes back too. ` : '';
    if (line.towards === 'trip') return withFee + describeOutcome(ledger, -amount);
    return (
      withFee +
      (amount === left
        ? 'Its seats will be freed.'
        : 'Its seats are kept until all of it is refunded.')
    );
  }

  const { amount } = entry;
  const sum = amount ? ` ${formatMoney(amount + feeWith(amount, line), currency)}` : '';
  return (
    <FormDialog
      title={isByCard ? 'Refund to the card' : 'Record a refund'}
      submitLabel={isByCard ? `Refund${sum}` : `Record${sum} as refunded`}
      form={form}
      onClose={onClose}
    >
      <p>
        {line.description}: {money(line.amount, currency)}, paid{' '}
        {line.paidBy && `by ${line.paidBy} `}
        on {formatDate(line.paidOn)}.
      </p>
      <Notice tone={isByCard ? 'info' : 'warning'}>
        {isByCard
          ? 'Stripe sends the money back, and the payer is emailed. It cannot be undone.'
          : 'This moves no money, so send it back yourself. The payer is emailed that it is on its way.'}
        {line.isTest && ' It was paid with test keys, so no real money moves.'}
      </Notice>
      <TextField
        {...entry.field}
        hint={amount ? consequences(amount) : `${formatMoney(left, currency)} can be refunded.`}
      />
      <TextField
        label="Reason"
        name="reason"
        isOptional
        maxLength={MAX_TEXT_LENGTH}
        autoComplete="off"
        hint="Only the office sees this."
      />
    </FormDialog>
  );
}
