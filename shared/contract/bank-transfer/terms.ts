import {
  amountPayable,
  amountRemaining,
  cardsUnderWay,
  type Booking,
  type Currency,
  t,
} from '../../domain';
import { messages } from '../messages';

/** Why a guest should not be asked for a transfer, or null if they may be. */
export function transferObstacle(booking: Booking): { code: string; message: string } | null {
  if (booking.isCancelled) return { code: 'BOOKING_CANCELLED', message: messages.bookingCancelled };
  if (booking.isOnHold) return { code: 'ON_HOLD', message: messages.noTransferOnHold };
  if (amountRemaining(booking.account) === 0)
    return { code: 'FULLY_PAID', message: messages.fullyPaid };
  const code = 'PAYMENT_UNDER_WAY';
  if (cardsUnderWay(booking).some(({ transaction }) => transaction)) {
    return { code, message: messages.earlierPaymentChecking };
  }
  if (amountPayable(booking) > 0) return null;
  return {
    code,
    message: t('A card payment for all that remains is under way. Please wait for its result.'),
  };
}

/** What to say beside an account whose currency is not the booking's. */
export function exchangeNote(account: Currency, booking: Currency): string | null {
  if (account === booking) return null;
  return t(
    'This account is in {account}, and your booking is in {booking}. Please send the equivalent in {account}.',
    { account, booking },
  );
}
