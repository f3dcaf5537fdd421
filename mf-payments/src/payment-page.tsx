import { messages } from '@gangway/shared/contract';
import { usePaymentBlock, useSummary } from '@gangway/shared/platform';
import { Card, InstalmentNotice, Notice, PageHeading, Stack } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { AccountFacts } from './account/account-facts';
import { GuestNotes } from './account/guest-notes';
import { ReceiptDownload } from './account/receipt-download';
import { WaysToPay } from './account/ways-to-pay';

export default function PaymentPage(): ReactNode {
  const { booking } = useSummary();
  const block = usePaymentBlock();
  const { country, name } = booking.route;
  const routeName = /\broute$/i.test(name) ? name : `${name} Route`;

  return (
    <Stack>
      <Card>
        <PageHeading
          title="Payment"
          route={{ country, name: routeName }}
          aside={<ReceiptDownload reference={booking.reference} />}
        />
        {booking.isOnHold && <Notice tone="info">{messages.bookingOnHold}</Notice>}
        {!block && <InstalmentNotice booking={booking} dateStyle="medium" />}
        <AccountFacts booking={booking} />
      </Card>
      <WaysToPay />
      {!booking.isCancelled && <GuestNotes notes={booking.brand.guestNotes} />}
    </Stack>
  );
}
