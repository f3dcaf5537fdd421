import { MAX_TEXT_LENGTH } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { textIn } from '../booking/entries';
import { useFields } from '../booking/use-fields';
import { ActionDialog } from '../kit/action-form';
import { Doubt } from '../kit/doubt';
import { useDeed } from '../kit/use-deed';
import { money } from './amounts';
import type { DeedProps } from './deed-props';
import styles from './ledger.module.css';
import { useAmountEntry } from './use-amount-entry';

export function IssueVoucherDialog({ path, ledger, onClose }: DeedProps): ReactNode {
  const { currency, total, today } = ledger;
  const issue = useDeed(`${path}/issued-vouchers`);
  const { field, send } = useFields();
  const entry = useAmountEntry(currency);

  const submit = (entries: FormData, isSure: boolean) =>
    send(async () => {
      const amount = entry.check();
      if (amount === null) return;
      const sum = money(amount, currency);
      if (!isSure && amount > total) {
        throw new Doubt(`${sum} is more than the whole trip costs, at ${money(total, currency)}.`);
      }
      const expires = textIn(entries, 'expires') || null;
      await issue({ amount, expires, reason: textIn(entries, 'reason') });
      toast.success(`Voucher of ${sum} issued`);
      onClose();
    });

  return (
    <ActionDialog title="Issue a voucher" submitLabel="Issue" onSubmit={submit} onClose={onClose}>
      <p>
        The guests see it as travel credit, and you can apply it to any of the lead&rsquo;s trips in{' '}
        {currency}. Nobody is emailed.
      </p>
      <div className={styles.pair}>
        <TextField {...entry.field} />
        <TextField {...field('expires')} label="Last day" type="date" min={today} isOptional />
      </div>
      <TextField
        {...field('reason')}
        label="Reason"
        isOptional
        maxLength={MAX_TEXT_LENGTH}
        autoComplete="off"
        hint="Only the office sees this."
      />
    </ActionDialog>
  );
}
