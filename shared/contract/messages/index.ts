import { accountMessages } from './account';
import { extraMessages } from './extra';
import { generalMessages } from './general';
import { invitationMessages } from './invitation';
import { passengerMessages } from './passenger';
import { paymentMessages } from './payment';
import { questionMessages } from './question';
import { transferMessages } from './transfer';

const tables = [
  generalMessages,
  accountMessages,
  passengerMessages,
  questionMessages,
  invitationMessages,
  paymentMessages,
  extraMessages,
  transferMessages,
] as const;

type Joined<Tables> = Tables extends readonly [infer First, ...infer Rest]
  ? First & Joined<Rest>
  : unknown;

/** A spread would read each text once, in whatever language was current then. */
function join(parts: typeof tables): Joined<typeof tables> {
  const joined = {};
  for (const part of parts) Object.defineProperties(joined, Object.getOwnPropertyDescriptors(part));
  return joined as Joined<typeof tables>;
}

/** Everything the portal says in answer to an action, on either side of the wire. */
export const messages: Joined<typeof tables> = /* @__PURE__ */ join(tables);
