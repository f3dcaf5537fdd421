import type { OfficeBooking } from '@gangway/shared/contract';

/** What each card of a booking's page is given. */
export interface CardProps {
  booking: OfficeBooking;
}

/** What each of its dialogs is given. */
export interface BookingDialogProps {
  booking: OfficeBooking;
  onClose: () => void;
  /** Says what was done, closes the dialog and loads the booking again. */
  onDone: (message: string) => void;
}
