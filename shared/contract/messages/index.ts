import { accountMessages } from './account';
import { extraMessages } from './extra';
import { generalMessages } from './general';
import { invitationMessages } from './invitation';
import { passengerMessages } from './passenger';
import { paymentMessages } from './payment';
import { questionMessages } from './question';
import { transferMessages } from './transfer';

/** Everything the portal says in answer to an action, on either side of the wire. */
export const messages = {
  ...generalMessages,
  ...accountMessages,
  ...passengerMessages,
  ...questionMessages,
  ...invitationMessages,
  ...paymentMessages,
  ...extraMessages,
  ...transferMessages,
} as const;
