import type { WireVoucher } from '@gangway/shared/contract';
import { toast } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { bookingCall } from '../booking/booking-calls';
import { ActionDialog } from '../kit/action-form';
import { useDeed } from '../kit/use-deed';
import { money } from './amounts';
import type { DeedProps } from './deed-props';

export function WithdrawVoucherDialog(props: DeedProps & { voucher: WireVoucher }): ReactNode {
  const { ledger, voucher, onClose } = props;
  const send = useDeed(`${bookingCall(voucher.reference)}/withdrawn-vouchers`);
  const sum = money(voucher.amount, ledger.currency);

  async function submit() {
    await send({ voucherId: voucher.id });
    toast.success(`Voucher of ${sum} withdrawn`);
    onClose();
  }

  return (
    <ActionDialog
      title="Withdraw the voucher"
      submitLabel={`Withdraw ${sum}`}
      onSubmit={submit}
      onClose={onClose}
    >
      <p>
        The lead loses this credit on {voucher.reference}, and is not emailed. To give it back,
        issue a new voucher.
      </p>
    </ActionDialog>
  );
}
