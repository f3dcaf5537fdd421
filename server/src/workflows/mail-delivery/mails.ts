import type { Template } from '../../foundation/mail/template';
import { confirmEmailMail } from '../accounts/confirm-email-mail';
import { emailChangedMail } from '../accounts/email-changed-mail';
import { passwordChangedMail } from '../accounts/password-changed-mail';
import { passwordResetMail } from '../accounts/password-reset-mail';
import { signInLinkMail } from '../accounts/sign-in-link-mail';
import { bankDetailsMail } from '../bank-transfers/bank-details-mail';
import { contactMessageMail } from '../contact/contact-message-mail';
import { extraTicketMail } from '../documents/extra-ticket-mail';
import { bookingConfirmationMail } from '../imports/booking-confirmation-mail';
import { guestRemovedMail } from '../invitations/guest-removed-mail';
import { invitationMail } from '../invitations/invitation-mail';
import { paymentReceiptMail } from '../ledger/payment-receipt-mail';
import type { MailDeclaration } from '../mail/define-mail';
import { wordingTestMail } from '../mail/wording-test-mail';
import { paymentFailedMail } from '../payments/payment-failed-mail';
import { seatsGoneMail } from '../payments/seats-gone-mail';
import { refundNoticeMail } from '../refunds/refund-notice-mail';
import { releaseAlarmMail } from '../releases/release-alarm-mail';
import { reminderMail } from '../reminders/reminder-mail';
import { sailingNoticeMail } from '../sailings/sailing-notice-mail';
import { agentInvitationMail } from '../staff/agent-invitation-mail';
import { termsLinkMail } from '../terms/terms-link-mail';

/** Every mail that the portal can send. */
export const MAILS: readonly MailDeclaration<never>[] = [
  bookingConfirmationMail,
  invitationMail,
  guestRemovedMail,
  paymentReceiptMail,
  paymentFailedMail,
  bankDetailsMail,
  reminderMail,
  agentInvitationMail,
  extraTicketMail,
  seatsGoneMail,
  refundNoticeMail,
  passwordResetMail,
  passwordChangedMail,
  confirmEmailMail,
  emailChangedMail,
  contactMessageMail,
  releaseAlarmMail,
  signInLinkMail,
  termsLinkMail,
  sailingNoticeMail,
  wordingTestMail,
];

export const TEMPLATES: readonly Template[] = MAILS.flatMap(({ templates }) => templates);
