import type { WireLedger } from '@gangway/shared/contract';
import { toMinorUnits } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { ActionDialog } from '../kit/action-form';
import { useDeed } from '../kit/use-deed';
import { money } from './amounts';
import { describeOutcome } from './balance';
import type { DeedProps } from './deed-props';

export function VoucherDialog(
  props: DeedProps & { voucher: WireLedger['vouchers'][number] },
): ReactNode {
  const { path, ledger, voucher, onClose } = props;
  const send = useDeed(`${path}/vouchers`);
  const sum = money(voucher.amount, ledger.currency);

  async function submit() {
    await send({ from: voucher.reference, voucherId: voucher.id });
    toast.success(`Voucher of ${sum} applied`);
    onClose();
  }

  return (
    <ActionDialog
      title="Apply the voucher"
      submitLabel={`Apply ${sum}`}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        All of this voucher from {voucher.reference} goes towards this booking, and the lead is
        emailed a receipt.
      </p>
      <p>
        <strong>{describeOutcome(ledger, toMinorUnits(voucher.amount, ledger.currency))}</strong>
      </p>
    </ActionDialog>
  );
}
