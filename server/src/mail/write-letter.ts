import type { Portal } from '../portal';
import type { MailContent } from './layout';
import { bankDetails } from './letters/bank-details';
import { bookingConfirmation } from './letters/booking-confirmation';
import { extraTicket } from './letters/extra-ticket';
import { passwordReset } from './letters/password-reset';
import type { Letter } from './queue';

export function writeLetter(portal: Portal, letter: Letter): Promise<MailContent> {
  switch (letter.kind) {
    case 'password-reset':
      return passwordReset(portal, letter.userId);
    case 'bank-details':
      return bankDetails(portal, letter);
    case 'extra-ticket':
      return extraTicket(portal, letter);
    case 'booking-confirmation':
      return bookingConfirmation(portal, letter);
  }
}
