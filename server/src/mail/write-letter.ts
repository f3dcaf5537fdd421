import type { Portal } from '../portal';
import type { MailContent } from './layout';
import { bankDetails } from './letters/bank-details';
import { bookingConfirmation } from './letters/booking-confirmation';
import { extraTicket } from './letters/extra-ticket';
import { passwordReset } from './letters/password-reset';
import { paymentReceipt } from './letters/payment-receipt';
import { refundNotice } from './letters/refund-notice';
import { seatsGone } from './letters/seats-gone';
import type { Letter } from './queue';

/** Null when the letter is no longer owed: it is then dropped, not tried again. */
export function writeLetter(portal: Portal, letter: Letter): Promise<MailContent | null> {
  switch (letter.kind) {
    case 'password-reset':
      return passwordReset(portal, letter.userId);
    case 'bank-details':
      return bankDetails(portal, letter);
    case 'extra-ticket':
      return extraTicket(portal, letter);
    case 'payment-receipt':
      return paymentReceipt(portal, letter);
    case 'refund-notice':
      return refundNotice(portal, letter);
    case 'seats-gone':
      return seatsGone(portal, letter);
    case 'booking-confirmation':
      return bookingConfirmation(portal, letter);
  }
}
