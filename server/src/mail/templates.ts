import { BANK_DETAILS } from './letters/bank-details';
import { BOOKING_CONFIRMATION } from './letters/booking-confirmation';
import { EXTRA_TICKET } from './letters/extra-ticket';
import { PASSWORD_RESET } from './letters/password-reset';
import { RECEIPTS } from './letters/payment-receipt';
import { REFUND_FAILED, REFUND_SENT } from './letters/refund-notice';
import { SEATS_GONE } from './letters/seats-gone';
import type { Template } from './template';

/** Every mail that the portal can send, and so every one that an admin can reword. */
export const TEMPLATES: readonly Template[] = [
  BOOKING_CONFIRMATION,
  ...Object.values(RECEIPTS),
  BANK_DETAILS,
  EXTRA_TICKET,
  SEATS_GONE,
  REFUND_SENT,
  REFUND_FAILED,
  PASSWORD_RESET,
];
