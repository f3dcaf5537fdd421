import {
  formatDate,
  formatMoney,
  hasPassed,
  todayIn,
  travelAdviceUrl,
  vouchersOf,
  type Booking,
  type Voucher,
} from '@gangway/shared/domain';
import { Card, EmailLink, ExternalLink, Notice } from '@gangway/shared/ui';
import { Fragment, type ReactNode } from 'react';
import styles from './booking-notices.module.css';
import { CardNotices } from './card-notices';

function Credit(props: { booking: Booking; voucher: Voucher }) {
  const { account, brand } = props.booking;
  const { expires } = props.voucher;
  const amount = <strong>{formatMoney(props.voucher.amount, account.currency)}</strong>;
  if (expires && hasPassed(expires, todayIn(brand.timeZone, new Date()))) {
    return (
      <>
        Your travel credit of {amount} expired on {formatDate(expires)}.
      </>
    );
  }
  return (
    <>
      You have a travel credit of {amount} available
      {expires && `, which expires on ${formatDate(expires)}`}.
    </>
  );
}

function TripNotices({ booking }: { booking: Booking }) {
  const { brand } = booking;
  const vouchers = vouchersOf(booking);
  if (booking.isCancelled) {
    return (
      <Card className={styles.notices}>
        <Notice tone="warning">
          <strong>This booking has been cancelled.</strong> You can still read it, but not change
          it. If you have a question, please write to <EmailLink address={brand.email} />.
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
          Your trip is suspended for now. Please read our latest{' '}
          <ExternalLink href={adviceUrl}>travel advice</ExternalLink>.
        </Notice>
      )}
      {hasCredit && (
        <Notice tone="info">
          You do not have a confirmed travel date.{' '}
          {vouchers.map((voucher, index) => (
            <Fragment key={index}>
              <Credit booking={booking} voucher={voucher} />{' '}
            </Fragment>
          ))}
          Please contact us on <EmailLink address={brand.email} /> to confirm your travel date.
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
