import {
  formatMoney,
  PAYMENT_CHOICE_NAMES,
  paymentChoices,
  t,
  typedAmount,
} from '@gangway/shared/domain';
import { useSummary } from '@gangway/shared/platform';
import type { ReactNode } from 'react';
import { CopyTable } from './copy-table';

/** For a signed-in guest only. The public page never gives an amount. */
export function AmountsToSend(): ReactNode {
  const { booking } = useSummary();
  const { currency } = booking.account;
  const rows = paymentChoices(booking).map(({ kind, amount }) => ({
    name: PAYMENT_CHOICE_NAMES[kind],
    value: formatMoney(amount, currency),
    // A bank's form takes the bare figure, and a German one may drop a point as if it marked thousands.
    copied: typedAmount(amount, currency),
  }));
  return <CopyTable title={t('Amount to send')} currency={currency} rows={rows} />;
}
