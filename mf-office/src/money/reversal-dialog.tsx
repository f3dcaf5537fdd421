import { reverseLineCall, type WireLedgerLine } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH, formatDate, toMinorUnits } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { money } from './amounts';
import { describeOutcome } from './balance';
import type { LedgerDialogProps } from './props';

export function ReversalDialog(props: LedgerDialogProps & { line: WireLedgerLine }): ReactNode {
  const { reference, ledger, line, onClose } = props;
  const send = useIdempotentPost(reverseLineCall, { reference });
  const sum = money(Math.abs(line.amount), line.currency);

  const form = useOfficeForm(async (entries) => {
    await send({ lineId: line.id, reason: textIn(entries, 'reason') });
    toast.success(`${sum} reversed`);
    onClose();
  });

  return (
    <FormDialog
      title="Reverse a mistake"
      submitLabel={`Reverse ${sum}`}
      form={form}
      onClose={onClose}
    >
      <p>
        A new line cancels “{line.description}” of {formatDate(line.paidOn)}. Guests see both lines.
        No money moves and nobody is emailed.
        {line.kind === 'voucher' && ' The voucher can be applied again until it expires.'}
      </p>
      <p>
        <strong>{describeOutcome(ledger, -toMinorUnits(line.amount, line.currency))}</strong>
      </p>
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
