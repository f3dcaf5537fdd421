import { and, isNotNull } from 'drizzle-orm';
import { hasId } from '../bookings/find-bookings';
import { bookings } from '../bookings/tables';
import type { Portal } from '../portal';
import type { MailContent } from './layout';
import { agentInvitation } from './letters/agent-invitation';
import { bankDetails } from './letters/bank-details';
import { bookingConfirmation } from './letters/booking-confirmation';
import { confirmEmail } from './letters/confirm-email';
import { contactMessage } from './letters/contact-message';
import { emailChanged } from './letters/email-changed';
import { extraTicket } from './letters/extra-ticket';
import { invitation } from './letters/invitation';
import { passwordChanged } from './letters/password-changed';
import { passwordReset } from './letters/password-reset';
import { paymentFailed } from './letters/payment-failed';
import { guestRemoved } from './letters/guest-removed';
import { paymentReceipt } from './letters/payment-receipt';
import { refundNotice } from './letters/refund-notice';
import { reminder } from './letters/reminder';
import { seatsGone } from './letters/seats-gone';
import type { Letter } from './queue';

/** Letters about money, and a guest's message, name no booking: they outlive its cancellation. */
async function isCancelled({ db }: Portal, letter: Letter): Promise<boolean> {
  if (!('bookingId' in letter)) return false;
  return (
    (await db.$count(bookings, and(hasId(letter.bookingId), isNotNull(bookings.cancelledAt)))) > 0
  );
}

/** Null when the letter is no longer owed: it is then dropped, not tried again. */
export async function writeLetter(portal: Portal, letter: Letter): Promise<MailContent | null> {
  if (await isCancelled(portal, letter)) return null;
  switch (letter.kind) {
    case 'password-reset':
      return passwordReset(portal, letter.userId);
    case 'agent-invitation':
      return agentInvitation(portal, letter.userId);
    case 'reminder':
      return reminder(portal, letter);
    case 'password-changed':
      return passwordChanged(portal, letter.userId);
    case 'confirm-email':
      return confirmEmail(portal, letter);
    case 'email-changed':
      return emailChanged(portal, letter);
    case 'contact-message':
      return contactMessage(portal, letter.messageId);
    case 'invitation':
      return invitation(portal, letter);
    case 'bank-details':
      return bankDetails(portal, letter);
    case 'extra-ticket':
      return extraTicket(portal, letter);
    case 'payment-receipt':
      return paymentReceipt(portal, letter);
    case 'refund-notice':
      return refundNotice(portal, letter);
    case 'payment-failed':
      return paymentFailed(portal, letter);
    case 'guest-removed':
      return guestRemoved(portal, letter);
    case 'seats-gone':
      return seatsGone(portal, letter);
    case 'booking-confirmation':
      return bookingConfirmation(portal, letter);
  }
}
