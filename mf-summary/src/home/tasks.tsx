import { paths, type BookingPage } from '@gangway/shared/contract';
import {
  amountRemaining,
  awaitsViewer,
  daysBetween,
  formatDate,
  formatMoney,
  fullName,
  INSTALMENT_WORDS,
  instalmentDue,
  isComplete,
  isEmptyReserved,
  isOverdue,
  owesTerms,
  phrases,
  t,
  tn,
  type Booking,
  type TripTime,
} from '@gangway/shared/domain';
import type { PaymentBlock } from '@gangway/shared/platform';
import { Money, tx } from '@gangway/shared/ui';
import type { ReactNode } from 'react';

/** A payment that is due within this many days comes before everything else. */
const PRESSING_DAYS = 14;

const PAYMENT_TITLES = phrases({
  deposit: 'Secure your trip',
  instalment: 'Pay the next instalment',
  balance: 'Settle the balance',
});

export interface Task {
  title: string;
  text?: ReactNode;
  isDone: boolean;
  isLate?: boolean;
  /** Left out when there is nothing that this guest can do about it now. */
  action?: { label: string; to: string };
}

const link = ({ reference }: Booking, page: BookingPage, label: string) => ({
  label,
  to: paths.booking(reference, page),
});

function payment(booking: Booking, block: PaymentBlock | null, dateStyle: 'long' | 'medium'): Task {
  const { account, pendingByOthers } = booking;
  const instalment = instalmentDue(booking);
  if (!instalment) return { title: t('Fully Paid'), isDone: true };
  // Money is never asked for from a booking that may be out of date.
  if (block === 'stale') {
    const left = formatMoney(amountRemaining(account), account.currency);
    return {
      title: t('Your balance'),
      text: t('{left} was left to pay when this was last updated.', { left }),
      isDone: false,
    };
  }
  if (block || instalment.amount <= pendingByOthers)
    return { title: t('Your balance'), text: t('A payment is under way.'), isDone: false };

  const isLate = isOverdue(instalment, booking, new Date());
  const own = booking.passengers.find(({ isViewer }) => isViewer);
  const share = booking.shares?.find(({ passengerId }) => passengerId === own?.id);
  if (share && share.paid >= share.amount && !booking.viewerIsLead && !isLate) {
    const left = formatMoney(amountRemaining(account), account.currency);
    return {
      title: t('Your share is paid'),
      text: t('Your group has {left} left to pay.', { left }),
      isDone: true,
    };
  }

  const amount = (
    <strong>
      <Money amount={instalment.amount} currency={account.currency} />
    </strong>
  );
  const date = <strong>{formatDate(instalment.due, dateStyle)}</strong>;
  return {
    title: PAYMENT_TITLES[instalment.kind],
    text: tx(INSTALMENT_WORDS[instalment.kind], { amount, date }),
    isDone: false,
    isLate,
    action: link(booking, 'payment', t('Pay now')),
  };
}

function ownDetails(booking: Booking): Task[] {
  const place = booking.passengers.find(({ isViewer }) => isViewer);
  if (!place) return [];
  if (isComplete(place)) return [{ title: t('Your details are in'), isDone: true }];
  return [
    {
      title: t('Tell the port who you are'),
      text: t('With your passport to hand, it takes a few minutes.'),
      isDone: false,
      action: { label: t('Add your details'), to: paths.passenger(booking.reference, place.id) },
    },
  ];
}

/** The lead looks after everyone's, and any other guest after their own and their children's. */
function terms(booking: Booking): Task[] {
  const own = booking.passengers.find(({ isViewer }) => isViewer);
  if (!own?.unacceptedTerms) return [];
  const others = booking.viewerIsLead ? booking.passengers.filter(owesTerms).length : 0;
  const waiting = booking.passengers.filter(awaitsViewer);
  if (waiting.length > 0) {
    return [
      {
        title: t('Accept the terms'),
        text: awaitsViewer(own)
          ? own.unacceptedTerms.join(', ')
          : t('For {names}', { names: waiting.map(fullName).join(', ') }),
        isDone: false,
        action: link(booking, 'terms', t('Read and accept')),
      },
    ];
  }
  if (owesTerms(own))
    return [{ title: t('Your guardian has terms to accept for you'), isDone: false }];
  if (others === 0) return [{ title: t('Terms accepted'), isDone: true }];
  return [
    {
      title: t('Your crew has terms to accept'),
      text: tn(others, '{count} guest to go.', '{count} guests to go.'),
      isDone: false,
      action: link(booking, 'terms', t('See who')),
    },
  ];
}

function crewDetails(booking: Booking): Task[] {
  const others = booking.passengers.filter((place) => !place.isViewer && !isEmptyReserved(place));
  if (!booking.viewerIsLead || others.length === 0) return [];
  const waiting = others.filter((place) => !isComplete(place)).length;
  if (waiting === 0) return [{ title: t('Your crew’s details are in'), isDone: true }];
  return [
    {
      title: t('Get your crew on board'),
      text: tn(
        waiting,
        'We still need details for {count} guest. Add them, or invite each to do it.',
        'We still need details for {count} guests. Add them, or invite each to do it.',
      ),
      isDone: false,
      action: link(booking, 'details', t('See your crew')),
    },
  ];
}

/** What this guest has to do, the most pressing first. Once the trip has begun, only money can be left. */
export function tasksOf(
  booking: Booking,
  { stage, today }: TripTime,
  block: PaymentBlock | null,
  dateStyle: 'long' | 'medium',
): Task[] {
  if (stage === 'cancelled') return [];
  const papers = [...ownDetails(booking), ...terms(booking), ...crewDetails(booking)];
  if (stage === 'on-hold') return papers;
  const money = payment(booking, block, dateStyle);
  if (stage === 'under-way' || stage === 'after') return [money];
  const instalment = instalmentDue(booking);
  const isPressing = instalment && daysBetween(today, instalment.due) <= PRESSING_DAYS;
  return isPressing ? [money, ...papers] : [...papers, money];
}
