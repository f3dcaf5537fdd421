import { refundPaymentCall, type WireLedger, type WireLedgerLine } from '@gangway/shared/contract';
import { toMinorUnits } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { FormDialog } from '../common/form';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { money } from './amounts';
import { describeOutcome } from './balance';
import type { LedgerDialogProps } from './props';

export function TestMoneyNotice({ ledger }: { ledger: WireLedger }): ReactNode {
  const stillCounts = ledger.lines.some(({ isTest, refundable }) => isTest && refundable > 0);
  if (!ledger.hasLiveKeys || !stillCounts) return null;
  return (
    <Notice tone="danger">
      Test money counts as paid on this booking, though none of it arrived. Take it off below.
    </Notice>
  );
}

export function TestMoneyDialog(props: LedgerDialogProps & { line: WireLedgerLine }): ReactNode {
  const { reference, ledger, line, onClose } = props;
  const send = useIdempotentPost(refundPaymentCall, { reference });
  const sum = money(line.refundable, line.currency);

  const form = useOfficeForm(async () => {
    await send({ payment_id: line.id });
    toast.success(`${sum} of test money taken off`);
    onClose();
  });

  return (
    <FormDialog
      title="Take off test money"
      submitLabel={`Take off ${sum}`}
      form={form}
      onClose={onClose}
    >
      <p>
        This payment was made with Stripe&rsquo;s test keys, so no money moves and nobody is
        emailed.{' '}
        {line.towards === 'trip'
          ? describeOutcome(ledger, -toMinorUnits(line.refundable, line.currency))
          : 'Its seats will be freed.'}
      </p>
    </FormDialog>
  );
}
