import { importBookingsCall, importCatalogueCall } from './imports/calls';
import type { UnsentMail } from './mail/backlog-schemas';
import { getMailBacklogCall } from './mail/office-calls';
import {
  checkPaymentCall,
  confirmPaymentCall,
  payByCardCall,
  releasePaymentCall,
} from './payments/calls';
import { reportFailureCall, tabReleasesCall } from './releases/calls';

/** @deprecated Use `payByCardCall`, `confirmPaymentCall`, `checkPaymentCall` and `releasePaymentCall`. */
export const cardCalls = {
  save: payByCardCall.path,
  confirm: confirmPaymentCall.path,
  check: checkPaymentCall.path,
  release: releasePaymentCall.path,
} as const;

/** @deprecated Use `importBookingsCall` and `importCatalogueCall`. */
export const importPaths = {
  bookings: importBookingsCall.path,
  catalogue: importCatalogueCall.path,
} as const;

/** @deprecated Use `getMailBacklogCall`. */
export const MAIL_BACKLOG_PATH = getMailBacklogCall.path;

/** @deprecated Use `tabReleasesCall`. */
export const TAB_RELEASES_PATH = tabReleasesCall.path;

/** @deprecated Use `reportFailureCall`. */
export const FAILURE_REPORT_PATH = reportFailureCall.path;

/** @deprecated Use `UnsentMail`. */
export type UnsentLetter = UnsentMail;
