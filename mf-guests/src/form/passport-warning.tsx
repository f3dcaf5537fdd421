import { messages } from '@gangway/shared/contract';
import {
  finishDate,
  isPlainDate,
  passportExpiresTooSoon,
  t,
  type Booking,
} from '@gangway/shared/domain';
import { Notice } from '@gangway/shared/ui';
import type { ReactNode } from 'react';
import { useWatch } from 'react-hook-form';
import { dateFrom, type Entries } from './entries';
import { usePassengerForm } from './use-field';

export function PassportWarning({ booking }: { booking: Booking }): ReactNode {
  const expiry = dateFrom(useWatch<Entries, 'passportExpiry'>({ name: 'passportExpiry' }));
  const { documentType } = usePassengerForm().details;
  // A booking on hold has no confirmed dates to measure against.
  if (booking.isOnHold || !expiry || !isPlainDate(expiry)) return null;
  return (
    passportExpiresTooSoon(expiry, finishDate(booking.departure), documentType) && (
      <Notice tone="warning" role="status">
        {documentType === 'id_card'
          ? t('This identity card expires before the trip ends, so it will need renewing.')
          : messages.passportExpiresSoon}
      </Notice>
    )
  );
}
