import type { ReactNode } from 'react';
import { formatDate, INSTALMENT_WORDS, instalmentDue, isOverdue, type Booking } from '../domain';
import { Money } from './money';
import { Notice } from './notice';
import { tx } from './tx';

interface InstalmentNoticeProps {
  booking: Booking;
  dateStyle: 'long' | 'medium';
  action?: ReactNode;
}

/** What must be paid next, and by when. Nothing if it is settled, on hold or being paid. */
export function InstalmentNotice({ booking, dateStyle, action }: InstalmentNoticeProps): ReactNode {
  const instalment = instalmentDue(booking);
  if (!instalment || instalment.amount <= booking.pendingByOthers) return null;

  const amount = (
    <strong>
      <Money amount={instalment.amount} currency={booking.account.currency} />
    </strong>
  );
  const date = <strong>{formatDate(instalment.due, dateStyle)}</strong>;
  return (
    <Notice tone={isOverdue(instalment, booking, new Date()) ? 'danger' : 'info'} action={action}>
      {tx(INSTALMENT_WORDS[instalment.kind], { amount, date })}
    </Notice>
  );
}
