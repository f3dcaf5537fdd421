import { AGENT_INVITATION } from '../notifications/agent-invitation-mail';
import { BANK_DETAILS } from '../bank-transfers/bank-details-mail';
import { BOOKING_CONFIRMATION } from '../imports/booking-confirmation-mail';
import { PREDEPARTURE, WEEK_PREDEPARTURE } from '../reminders/departure-reminders';
import { DETAILS_MISSING, OWN_DETAILS_MISSING } from '../reminders/details-reminders';
import { CONFIRM_EMAIL } from '../accounts/confirm-email-mail';
import { CONTACT_MESSAGE } from '../contact/contact-message-mail';
import { EMAIL_CHANGED } from '../accounts/email-changed-mail';
import { EXTRA_TICKET } from '../documents/extra-ticket-mail';
import { DEPOSIT_REMINDER, PAYMENT_REMINDER } from '../reminders/money-reminders';
import {
  INVITATION,
  INVITATION_BLOCKED,
  INVITATION_REMINDER,
} from '../invitations/invitation-mail';
import { PASSWORD_CHANGED } from '../accounts/password-changed-mail';
import { PASSWORD_RESET } from '../accounts/password-reset-mail';
import { PAYMENT_FAILED } from '../payments/payment-failed-mail';
import { GUEST_REMOVED } from '../invitations/guest-removed-mail';
import { RECEIPTS } from '../ledger/payment-receipt-mail';
import { REFUND_FAILED, REFUND_SENT } from '../refunds/refund-notice-mail';
import { SEATS_GONE } from '../payments/seats-gone-mail';
import type { Template } from '../../foundation/mail/template';

/** Every mail that the portal can send, and so every one that an admin can reword. */
export const TEMPLATES: readonly Template[] = [
  BOOKING_CONFIRMATION,
  INVITATION,
  INVITATION_REMINDER,
  INVITATION_BLOCKED,
  GUEST_REMOVED,
  ...Object.values(RECEIPTS),
  PAYMENT_FAILED,
  BANK_DETAILS,
  DEPOSIT_REMINDER,
  PAYMENT_REMINDER,
  DETAILS_MISSING,
  OWN_DETAILS_MISSING,
  PREDEPARTURE,
  WEEK_PREDEPARTURE,
  AGENT_INVITATION,
  EXTRA_TICKET,
  SEATS_GONE,
  REFUND_SENT,
  REFUND_FAILED,
  PASSWORD_RESET,
  PASSWORD_CHANGED,
  CONFIRM_EMAIL,
  EMAIL_CHANGED,
  CONTACT_MESSAGE,
];
