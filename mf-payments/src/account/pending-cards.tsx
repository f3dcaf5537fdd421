import { messages } from '@gangway/shared/contract';
import { amountPayable, formatMoney, type Booking } from '@gangway/shared/domain';
import { loadBooking } from '@gangway/shared/platform';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { usePolling } from '../use-polling';

function Pending({ booking }: { booking: Booking }) {
  const money = (amount: number) => formatMoney(amount, booking.account.currency);
  usePolling(() => loadBooking(booking.reference));
  return (
    <Notice tone="warning" role="status">
      {booking.isCheckingPayment
        ? `${messages.checkingPayment}. It will appear here as soon as your bank has answered.`
        : `${messages.othersArePaying(money(booking.pendingByOthers), money(amountPayable(booking)))}.`}
    </Notice>
  );
}

/** Card payments whose outcome is not known yet. The page follows them until it is. */
export function PendingCards({ booking }: { booking: Booking }): ReactNode {
  return (
    (booking.isCheckingPayment || booking.pendingByOthers > 0) && <Pending booking={booking} />
  );
}
