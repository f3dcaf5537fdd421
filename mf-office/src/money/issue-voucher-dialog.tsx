import { issueVoucherCall } from '@gangway/shared/contract';
import { MAX_TEXT_LENGTH } from '@gangway/shared/domain';
import { toast } from '@gangway/shared/platform';
import { TextField } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { ConfirmationNeeded } from '../common/confirmation-needed';
import { textIn } from '../common/entries';
import { FormDialog } from '../common/form';
import { useIdempotentPost } from '../common/use-idempotent-post';
import { useOfficeForm } from '../common/use-office-form';
import { money } from './amounts';
import styles from './ledger.module.css';
import type { LedgerDialogProps } from './props';
import { useAmountEntry } from './use-amount-entry';

export function IssueVoucherDialog({ reference, ledger, onClose }: LedgerDialogProps): ReactNode {
  const { currency, total, today } = ledger;
  const issue = useIdempotentPost(issueVoucherCall, { reference });
  const entry = useAmountEntry(currency);

  const form = useOfficeForm(async (entries, isConfirmed) => {
    const amount = entry.check();
    if (amount === null) return;
    const sum = money(amount, currency);
    if (!isConfirmed && amount > total) {
      throw new ConfirmationNeeded(
        `${sum} is more than the whole trip costs, at ${money(total, currency)}.`,
      );
    }
    const expires = textIn(entries, 'expires') || null;
    await issue({ amount, expires, reason: textIn(entries, 'reason') });
    toast.success(`Voucher of ${sum} issued`);
    onClose();
  });

  return (
    <FormDialog title="Issue a voucher" submitLabel="Issue" form={form} onClose={onClose}>
      <p>
        The guests see it as travel credit, and you can apply it to any of the lead&rsquo;s trips in{' '}
        {currency}. Nobody is emailed.
      </p>
      <div className={styles.pair}>
        <TextField {...entry.field} />
        <TextField {...form.field('expires')} label="Last day" type="date" min={today} isOptional />
      </div>
      <TextField
        {...form.field('reason')}
        label="Reason"
        isOptional
        maxLength={MAX_TEXT_LENGTH}
        autoComplete="off"
        hint="Only the office sees this."
      />
    </FormDialog>
  );
}
