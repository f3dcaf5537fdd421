import { formatDate, formatMoney, travelAdviceUrl, type Booking } from '@gangway/shared/domain';
import { EmailLink, ExternalLink, Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

/** What a guest must know whichever page of the booking they are on. */
export function BookingNotices({ booking }: { booking: Booking }): ReactNode {
  const { voucher, brand } = booking;
  const adviceUrl = travelAdviceUrl(booking);
  return (
    <>
      {adviceUrl && (
        <Notice tone="warning">
          Your trip is suspended for now. Please read our latest{' '}
          <ExternalLink href={adviceUrl}>travel advice</ExternalLink>.
        </Notice>
      )}
      {voucher && booking.isOnHold && (
        <Notice tone="info">
          You do not have a confirmed travel date. You have a travel credit of{' '}
          <strong>{formatMoney(voucher.amount, booking.account.currency)}</strong> available
          {voucher.expires && `, which expires on ${formatDate(voucher.expires)}`}. Please contact
          us on <EmailLink address={brand.email} /> to confirm your travel date.
        </Notice>
      )}
    </>
  );
}
