import { and, isNotNull } from 'drizzle-orm';
import { hasId } from '../../records/trips/find-bookings';
import { bookings } from '../../records/bookings/tables';
import type { Context } from '../context';
import type { MailContent } from '../mail/layout';
import { agentInvitation } from '../notifications/agent-invitation-mail';
import { bankDetails } from '../bank-transfers/bank-details-mail';
import { bookingConfirmation } from '../imports/booking-confirmation-mail';
import { confirmEmail } from '../accounts/confirm-email-mail';
import { contactMessage } from '../contact/contact-message-mail';
import { emailChanged } from '../accounts/email-changed-mail';
import { extraTicket } from '../documents/extra-ticket-mail';
import { invitation } from '../invitations/invitation-mail';
import { passwordChanged } from '../accounts/password-changed-mail';
import { passwordReset } from '../accounts/password-reset-mail';
import { paymentFailed } from '../payments/payment-failed-mail';
import { guestRemoved } from '../invitations/guest-removed-mail';
import { paymentReceipt } from '../ledger/payment-receipt-mail';
import { refundNotice } from '../refunds/refund-notice-mail';
import { reminder } from '../reminders/reminder-mail';
import { seatsGone } from '../payments/seats-gone-mail';
import type { Letter } from '../../foundation/mail/queue';

/** Letters about money, and a guest's message, name no booking: they outlive its cancellation. */
async function isCancelled({ db }: Context, letter: Letter): Promise<boolean> {
  if (!('bookingId' in letter)) return false;
  return (
    (await db.$count(bookings, and(hasId(letter.bookingId), isNotNull(bookings.cancelledAt)))) > 0
  );
}

/** Null when the letter is no longer owed: it is then dropped, not tried again. */
export async function writeLetter(context: Context, letter: Letter): Promise<MailContent | null> {
  if (await isCancelled(context, letter)) return null;
  switch (letter.kind) {
    case 'password-reset':
      return passwordReset(context, letter.userId);
    case 'agent-invitation':
      return agentInvitation(context, letter.userId);
    case 'reminder':
      return reminder(context, letter);
    case 'password-changed':
      return passwordChanged(context, letter.userId);
    case 'confirm-email':
      return confirmEmail(context, letter);
    case 'email-changed':
      return emailChanged(context, letter);
    case 'contact-message':
      return contactMessage(context, letter.messageId);
    case 'invitation':
      return invitation(context, letter);
    case 'bank-details':
      return bankDetails(context, letter);
    case 'extra-ticket':
      return extraTicket(context, letter);
    case 'payment-receipt':
      return paymentReceipt(context, letter);
    case 'refund-notice':
      return refundNotice(context, letter);
    case 'payment-failed':
      return paymentFailed(context, letter);
    case 'guest-removed':
      return guestRemoved(context, letter);
    case 'seats-gone':
      return seatsGone(context, letter);
    case 'booking-confirmation':
      return bookingConfirmation(context, letter);
  }
}
