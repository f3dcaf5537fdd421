import { messages } from '@gangway/shared/contract';
import { t } from '@gangway/shared/domain';
import { usePaymentBlock, useSession, useSummary } from '@gangway/shared/platform';
import { Card, InstalmentNotice, Notice, PageHeading, Stack } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { AccountFacts } from './account/account-facts';
import { GuestNotes } from './account/guest-notes';
import { PayLinks } from './account/pay-links';
import { ReceiptDownload } from './account/receipt-download';
import { Schedule } from './account/schedule';
import { Shares } from './account/shares';
import { WaysToPay } from './account/ways-to-pay';

export default function PaymentPage(): ReactNode {
  const { booking } = useSummary();
  const block = usePaymentBlock();
  const isAdminView = useSession((session) => session.viewer?.isAdminView);
  const { country, name } = booking.route;
  const routeName = /\broute$/i.test(name) ? name : t('{name} Route', { name });

  return (
    <Stack>
      <Card>
        <PageHeading
          title={t('Payment')}
          route={{ country, name: routeName }}
          aside={<ReceiptDownload reference={booking.reference} />}
        />
        {booking.isOnHold && <Notice tone="info">{messages.bookingOnHold}</Notice>}
        {!block && <InstalmentNotice booking={booking} dateStyle="medium" />}
        <AccountFacts booking={booking} />
      </Card>
      <WaysToPay />
      <Schedule booking={booking} />
      <Shares booking={booking} />
      {!isAdminView && <PayLinks key={booking.id} booking={booking} />}
      {!booking.isCancelled && <GuestNotes notes={booking.brand.guestNotes} />}
    </Stack>
  );
}
