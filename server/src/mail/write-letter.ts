import type { Portal } from '../portal';
import type { MailContent } from './layout';
import { bookingConfirmation } from './letters/booking-confirmation';
import { passwordReset } from './letters/password-reset';
import type { Letter } from './queue';

export function writeLetter(portal: Portal, letter: Letter): Promise<MailContent> {
  switch (letter.kind) {
    case 'password-reset':
      return passwordReset(portal, letter.userId);
    case 'booking-confirmation':
      return bookingConfirmation(portal, letter);
  }
}
