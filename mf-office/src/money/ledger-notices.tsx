import type { WireLedger } from '@gangway/shared/contract';
import { formatDate } from '@gangway/shared/domain';
import { Button, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { money } from './amounts';

type Voucher = WireLedger['vouchers'][number];

const VERDICTS: Record<string, string> = {
  lost: 'It was lost, and the bank has taken the money back.',
  won: 'It was won, and the payment stands.',
  warning_closed: 'It was closed, and the payment stands.',
  prevented: 'It was settled before it became a chargeback.',
};

export function DisputeNotices({ ledger }: { ledger: WireLedger }): ReactNode {
  return ledger.disputes.map(({ id, paymentId, amount, currency, reason, status }) => (
    <Notice key={id} tone={status in VERDICTS ? 'info' : 'danger'}>
      The cardholder disputed {money(amount, currency)} {paymentId && `of no. ${paymentId} `}(
      {reason.replaceAll('_', ' ')}).{' '}
      {VERDICTS[status] ?? 'The dispute is open: follow it in Stripe’s dashboard.'}
    </Notice>
  ));
}

export function VoucherNotices(props: {
  ledger: WireLedger;
  onApply: (voucher: Voucher) => void;
}): ReactNode {
  const { vouchers, currency, isCancelled } = props.ledger;
  return vouchers.map((voucher) => {
    const { reference, amount, expires, hasExpired } = voucher;
    const apply = !hasExpired && !isCancelled && (
      <Button
        look="secondary"
        aria-label={`Apply voucher of ${reference}`}
        onClick={() => props.onApply(voucher)}
      >
        Apply voucher
      </Button>
    );
    return (
      <Notice key={reference} tone={hasExpired ? 'warning' : 'info'} action={apply}>
        The lead has a voucher of <strong>{money(amount, currency)}</strong> on {reference}
        {expires && `, which ${hasExpired ? 'expired' : 'expires'} on ${formatDate(expires)}`}.
      </Notice>
    );
  });
}
