import { IMPORTED_VOUCHER, withdrawVoucherCall, type WireVoucher } from '@gangway/shared/contract';
import { toast } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { FormDialog } from '../common/form';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { money } from './amounts';
import type { LedgerDialogProps } from './props';

export function WithdrawVoucherDialog(
  props: LedgerDialogProps & { voucher: WireVoucher },
): ReactNode {
  const { ledger, voucher, onClose } = props;
  const send = useIdempotentPost(withdrawVoucherCall, { reference: voucher.reference });
  const sum = money(voucher.amount, ledger.currency);

  const form = useOfficeForm(async () => {
    await send({ voucherId: voucher.id ?? IMPORTED_VOUCHER });
    toast.success(`Voucher of ${sum} withdrawn`);
    onClose();
  });

  return (
    <FormDialog
      title="Withdraw the voucher"
      submitLabel={`Withdraw ${sum}`}
      form={form}
      onClose={onClose}
    >
      <p>
        The lead loses this credit on {voucher.reference}, and is not emailed. To give it back,
        issue a new voucher.
      </p>
    </FormDialog>
  );
}
