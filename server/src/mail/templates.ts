import { AGENT_INVITATION } from './letters/agent-invitation';
import { BANK_DETAILS } from './letters/bank-details';
import { BOOKING_CONFIRMATION } from './letters/booking-confirmation';
import { PREDEPARTURE, WEEK_PREDEPARTURE } from './letters/departure-reminders';
import { DETAILS_MISSING, OWN_DETAILS_MISSING } from './letters/details-reminders';
import { CONFIRM_EMAIL } from './letters/confirm-email';
import { CONTACT_MESSAGE } from './letters/contact-message';
import { EMAIL_CHANGED } from './letters/email-changed';
import { EXTRA_TICKET } from './letters/extra-ticket';
import { DEPOSIT_REMINDER, PAYMENT_REMINDER } from './letters/money-reminders';
import { INVITATION, INVITATION_BLOCKED, INVITATION_REMINDER } from './letters/invitation';
import { PASSWORD_CHANGED } from './letters/password-changed';
import { PASSWORD_RESET } from './letters/password-reset';
import { PAYMENT_FAILED } from './letters/payment-failed';
import { GUEST_REMOVED } from './letters/guest-removed';
import { RECEIPTS } from './letters/payment-receipt';
import { REFUND_FAILED, REFUND_SENT } from './letters/refund-notice';
import { SEATS_GONE } from './letters/seats-gone';
import type { Template } from './template';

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
