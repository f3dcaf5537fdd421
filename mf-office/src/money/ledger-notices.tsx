import type { WireLedger } from '@gangway/shared/contract';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { money } from './amounts';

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
