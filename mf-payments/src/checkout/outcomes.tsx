import { messages } from '@gangway/shared/contract';
import { formatMoney, t, type MinorUnits, type PaymentSelection } from '@gangway/shared/domain';
import { Button, EmptyState, Spinner, tx } from '@gangway/shared/ui';
import { CircleCheck, CircleX, Hourglass } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './checkout.module.css';
import { usePolling } from './use-polling';

function whatWasPaid({ amount, currency, extra, bookingReference }: PaymentSelection): string {
  const paid = formatMoney(amount, currency);
  return extra
    ? t('{amount} for {extra}', { amount: paid, extra: extra.description })
    : t('{amount} towards {reference}', { amount: paid, reference: bookingReference });
}

export function Result(props: {
  selection: PaymentSelection;
  success: boolean;
  message: string;
  /** As charged, which the selection does not know if it depended on the card. */
  fee: MinorUnits;
  onBack: () => void;
}): ReactNode {
  const { success, selection, fee } = props;
  const money = (amount: MinorUnits) => formatMoney(amount, selection.currency);
  return (
    <div className={success ? styles.paid : styles.failed}>
      <EmptyState
        icon={success ? CircleCheck : CircleX}
        title={success ? t('Thank you') : t('Sorry')}
      >
        <p>{props.message}</p>
        {success && (
          <p>
            <strong>{whatWasPaid(selection)}</strong>
            {fee > 0 && (
              <>
                <br />
                {tx('With the transaction fee of {fee}, your card was charged {total}.', {
                  fee: money(fee),
                  total: <strong>{money(selection.amount + fee)}</strong>,
                })}
              </>
            )}
            <br />
            {t('A receipt is on its way to your inbox.')}
          </p>
        )}
        <Button onClick={props.onBack}>{t('Back')}</Button>
      </EmptyState>
    </div>
  );
}

/** For as long as the outcome is unknown. Nothing here may tempt the guest to pay twice. */
export function Checking(props: { onCheck: () => Promise<void>; onBack: () => void }): ReactNode {
  usePolling(props.onCheck);
  return (
    <EmptyState icon={Hourglass} title={messages.checkingPayment}>
      <p>
        {t(
          'Please do not pay a second time. This page will show the result as soon as we have it. It is safe to leave: if the payment went through, we will email you a receipt.',
        )}
      </p>
      <p className={styles.waiting}>
        <Spinner /> {t('Waiting for an answer')}
      </p>
      <Button look="secondary" onClick={props.onBack}>
        {t('Back')}
      </Button>
    </EmptyState>
  );
}
