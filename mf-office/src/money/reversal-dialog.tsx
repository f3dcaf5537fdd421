import type { WireLedgerLine } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH, formatDate, toMinorUnits } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ActionDialog } from '../kit/action-form';
import { useDeed } from '../kit/use-deed';
import { money } from './amounts';
import { describeOutcome } from './balance';
import type { DeedProps } from './deed-props';

export function ReversalDialog(props: DeedProps & { line: WireLedgerLine }): ReactNode {
  const { path, ledger, line, onClose } = props;
  const send = useDeed(`${path}/reversals`);
  const sum = money(Math.abs(line.amount), line.currency);

  async function submit(entries: FormData) {
    await send({ lineId: line.id, reason: entries.get('reason') });
    toast.success(`${sum} reversed`);
    onClose();
  }

  return (
    <ActionDialog
      title="Reverse a mistake"
      submitLabel={`Reverse ${sum}`}
      onSubmit={submit}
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
    </ActionDialog>
  );
}
