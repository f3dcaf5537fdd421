import type { WireLedger, WireVoucher } from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Button, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { money } from './amounts';
import styles from './ledger.module.css';

export function VoucherNotices(props: {
  ledger: WireLedger;
  onChoose: (kind: 'voucher' | 'withdraw', voucher: WireVoucher) => void;
}): ReactNode {
  const { vouchers, currency, isCancelled } = props.ledger;
  return vouchers.map((voucher) => {
    const { id, reference, amount, expires, hasExpired, reason } = voucher;
    const sum = money(amount, currency);
    const actions = (
      <div className={styles.buttons}>
        {!hasExpired && !isCancelled && (
          <Button
            look="secondary"
            aria-label={`Apply voucher of ${sum} on ${reference}`}
            onClick={() => props.onChoose('voucher', voucher)}
          >
            Apply voucher
          </Button>
        )}
        <Button
          look="plain"
          aria-label={`Withdraw voucher of ${sum} on ${reference}`}
          onClick={() => props.onChoose('withdraw', voucher)}
        >
          Withdraw
        </Button>
      </div>
    );
    return (
      <Notice key={`${reference} ${id}`} tone={hasExpired ? 'warning' : 'info'} action={actions}>
        The lead has a voucher of <strong>{sum}</strong> on {reference}
        {expires && `, which ${hasExpired ? 'expired' : 'expires'} on ${formatDate(expires)}`}.
        {reason && <span className={styles.note}>{reason}</span>}
      </Notice>
    );
  });
}
