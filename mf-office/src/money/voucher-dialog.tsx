import { applyVoucherCall, type WireLedger } from '@gangway/shared/contract';
import { toMinorUnits } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { FormDialog } from '../common/form';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { money } from './amounts';
import { describeOutcome } from './balance';
import type { LedgerDialogProps } from './props';

export function VoucherDialog(
  props: LedgerDialogProps & { voucher: WireLedger['vouchers'][number] },
): ReactNode {
  const { reference, ledger, voucher, onClose } = props;
  const send = useIdempotentPost(applyVoucherCall, { reference });
  const sum = money(voucher.amount, ledger.currency);

  const form = useOfficeForm(async () => {
    await send({ from: voucher.reference, voucherId: voucher.id });
    toast.success(`Voucher of ${sum} applied`);
    onClose();
  });

  return (
    <FormDialog
      title="Apply the voucher"
      submitLabel={`Apply ${sum}`}
      form={form}
      onClose={onClose}
    >
      <p>
        All of this voucher from {voucher.reference} goes towards this booking, and the lead is
        emailed a receipt.
      </p>
      <p>
        <strong>{describeOutcome(ledger, toMinorUnits(voucher.amount, ledger.currency))}</strong>
      </p>
    </FormDialog>
  );
}
