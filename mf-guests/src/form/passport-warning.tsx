import { messages } from '@gangway/shared/contract';
import {
  finishDate,
  isPlainDate,
  passportExpiresTooSoon,
  type Booking,
} from '@gangway/shared/domain';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { dateFrom, type Entries } from './entries';

export function PassportWarning({ booking }: { booking: Booking }): ReactNode {
  const expiry = dateFrom(useWatch<Entries, 'passportExpiry'>({ name: 'passportExpiry' }));
  // A booking on hold has no confirmed dates to measure against.
  if (booking.isOnHold || !expiry || !isPlainDate(expiry)) return null;
  return (
    passportExpiresTooSoon(expiry, finishDate(booking.departure)) && (
      <Notice tone="warning" role="status">
        {messages.passportExpiresSoon}
      </Notice>
    )
  );
}
