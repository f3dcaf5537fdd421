import { generalMessages } from '@gangway/shared/contract';
import {
  currentLocale,
  formatMoney,
  t,
  type Booking,
  type CardPayment,
} from '@gangway/shared/domain';
import { describeFailure, sentCards, toast, useSession } from '@gangway/shared/platform';
import { Button, Card, Notice, useAction, tx } from '@gangway/shared/ui';
import { useEffect, useSyncExternalStore, type ReactNode } from 'react';
import styles from './booking-notices.module.css';
import { useCheckoutTransaction } from './checkout-host';
import { followCards, releaseCard } from './follow-cards';

function Release(props: { transaction: string; bookingId: number; children: string }) {
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const release = useAction(() =>
    releaseCard(props.transaction, props.bookingId).catch((error: unknown) =>
      toast.error(describeFailure(error)),
    ),
  );
  return (
    !isAdminView && (
      <Button look="secondary" isLoading={release.isPending} onClick={release.run}>
        {props.children}
      </Button>
    )
  );
}

function PaymentNotice({ payment, bookingId }: { payment: CardPayment; bookingId: number }) {
  const { state, transaction, until, payerName } = payment;
  const what = `${formatMoney(payment.amount, payment.currency)} (${payment.description})`;
  const time = until && new Date(until).toLocaleTimeString(currentLocale(), { timeStyle: 'short' });
  if (!transaction) {
    return (
      <Notice tone="info" role="status">
        {tx('{name} is paying {what}.', { name: <b>{payerName}</b>, what })}{' '}
        {time
          ? t('They have until {time} to confirm it with their bank.', { time })
          : t('It is being checked.')}
      </Notice>
    );
  }
  const own = { transaction, bookingId };

  return state === 'failed' ? (
    <Notice tone="danger" role="alert" action={<Release {...own}>{t('Dismiss')}</Release>}>
      <b>
        {payment.hasNoResult
          ? t('We cannot check your payment:')
          : t('Your payment did not go through:')}
      </b>{' '}
      {what}.{' '}
      {payment.hasNoResult
        ? t(
            'Your card may have been charged. Please look at your card statement, and contact us before you pay again.',
          )
        : payment.failure}
    </Notice>
  ) : (
    <Notice tone="warning" role="status" action={<Release {...own}>{t('Cancel payment')}</Release>}>
      <b>{t('Your payment is not finished:')}</b> {what}.{' '}
      {t(
        'Confirm it with your bank where you began it, or cancel it and pay again. Otherwise it will be cancelled at {time}.',
        { time: time ?? '' },
      )}
    </Notice>
  );
}

/** Card payments under way and late failures, above every page but the Checkout that shows one. */
export function CardNotices({ booking }: { booking: Booking }): ReactNode {
  const { id, reference, cardPayments = [] } = booking;
  const inCheckout = useCheckoutTransaction();
  const isElsewhere = (card: Pick<CardPayment, 'transaction'>) => card.transaction !== inCheckout;
  const isUnanswered = useSyncExternalStore(sentCards.subscribe, () =>
    sentCards.of(id).some(isElsewhere),
  );
  useEffect(() => followCards({ id, reference }, inCheckout), [id, reference, inCheckout]);

  const payments = cardPayments.filter(isElsewhere);
  const isOwnCheck = ({ state, transaction }: CardPayment) =>
    transaction && (state === 'checking' || (isUnanswered && state === 'authenticating'));
  const isChecking = isUnanswered || payments.some(isOwnCheck);
  if (!isChecking && payments.length === 0) return null;
  return (
    <Card className={styles.notices}>
      {isChecking && (
        <Notice tone="warning" role="status">
          <b>{generalMessages.checkingPayment}.</b>{' '}
          {t('Please do not pay again while it is being checked. The result will appear here.')}
        </Notice>
      )}
      {payments
        .filter((payment) => !isOwnCheck(payment))
        .map((payment, index) => (
          <PaymentNotice key={payment.transaction ?? index} payment={payment} bookingId={id} />
        ))}
    </Card>
  );
}
