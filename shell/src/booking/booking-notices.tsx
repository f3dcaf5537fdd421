import {
  formatDate,
  formatMoney,
  hasPassed,
  todayIn,
  travelAdviceUrl,
  vouchersOf,
  t,
  type Booking,
  type Voucher,
} from '@gangway/shared/domain';
import { Card, EmailLink, ExternalLink, Notice, tx } from '@gangway/shared/ui';
import { Fragment, type ReactNode } from 'react';
import styles from './booking-notices.module.css';
import { CardNotices } from './card-notices';

function Credit(props: { booking: Booking; voucher: Voucher }) {
  const { account, brand } = props.booking;
  const { expires } = props.voucher;
  const amount = <strong>{formatMoney(props.voucher.amount, account.currency)}</strong>;
  if (expires && hasPassed(expires, todayIn(brand.timeZone, new Date()))) {
    return tx('Your travel credit of {amount} expired on {date}.', {
      amount,
      date: formatDate(expires),
    });
  }
  return expires
    ? tx('You have a travel credit of {amount} available, which expires on {date}.', {
        amount,
        date: formatDate(expires),
      })
    : tx('You have a travel credit of {amount} available.', { amount });
}

function TripNotices({ booking }: { booking: Booking }) {
  const { brand } = booking;
  const vouchers = vouchersOf(booking);
  const email = <EmailLink address={brand.email} />;
  if (booking.isCancelled) {
    return (
      <Card className={styles.notices}>
        <Notice tone="warning">
          <strong>{t('This booking has been cancelled.')}</strong>{' '}
          {tx(
            'You can still read it, but not change it. If you have a question, please write to {email}.',
            { email },
          )}
        </Notice>
      </Card>
    );
  }
  const adviceUrl = travelAdviceUrl(booking);
  const hasCredit = vouchers.length > 0 && booking.isOnHold;
  if (!adviceUrl && !hasCredit) return null;

  return (
    <Card className={styles.notices}>
      {adviceUrl && (
        <Notice tone="warning">
          {tx('Your trip is suspended for now. Please read our latest {advice}.', {
            advice: <ExternalLink href={adviceUrl}>{t('travel advice')}</ExternalLink>,
          })}
        </Notice>
      )}
      {hasCredit && (
        <Notice tone="info">
          {t('You do not have a confirmed travel date.')}{' '}
          {vouchers.map((voucher, index) => (
            <Fragment key={index}>
              <Credit booking={booking} voucher={voucher} />{' '}
            </Fragment>
          ))}
          {tx('Please contact us on {email} to confirm your travel date.', { email })}
        </Notice>
      )}
    </Card>
  );
}

/** What a guest must know whichever page of the booking they are on. */
export function BookingNotices({ booking }: { booking: Booking }): ReactNode {
  return (
    <>
      <TripNotices booking={booking} />
      <CardNotices booking={booking} />
    </>
  );
}
