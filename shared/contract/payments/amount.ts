import {
  amountOfChoice,
  amountPayable,
  amountRemaining,
  CURRENCIES,
  currencyDecimals,
  formatMoney,
  isSignOf,
  maximumCardPayment,
  minimumCardPayment,
  nextInstalment,
  parseAmount,
  paymentAmountProblem,
  splitAmount,
  sumOf,
  toMajorUnits,
  toMinorUnits,
  type Account,
  type AmountReading,
  type Booking,
  type Currency,
  type MinorUnits,
  type PaymentChoice,
  t,
  phrase,
} from '../../domain';
import { messages } from '../messages';

export type CheckedAmount = { ok: true; amount: MinorUnits } | { ok: false; message: string };

// 3 × 45.1 is 135.29999999999998 to a caller that multiplies in floating point.
const FLOAT_NOISE = 1e-7;

function readNumber(input: number, currency: Currency): AmountReading {
  const amount = toMinorUnits(input, currency);
  if (!Number.isSafeInteger(amount)) return { ok: false, problem: 'unreadable' };
  const isExact = Math.abs(toMajorUnits(amount, currency) - input) < FLOAT_NOISE;
  return isExact ? { ok: true, amount } : { ok: false, problem: 'too-many-decimals' };
}

/** A symbol, a code such as KWD, or a word that one of the portal's currencies goes by. */
function namesCurrency(sign: string) {
  return /\p{Sc}|^[A-Z]{3}$/u.test(sign) || CURRENCIES.some((any) => isSignOf(any, sign));
}

/** An amount above zero, from a number in major units or from what a person typed. */
export function readAmount(input: number | string, currency: Currency): CheckedAmount {
  const notPositive = { ok: false, message: messages.amountNotPositive } as const;
  const { figure, signs } = splitAmount(String(input).trim());
  if (/^[-−]/.test(figure)) return notPositive;
  const foreign = typeof input === 'string' && signs.find((sign) => !isSignOf(currency, sign));
  if (foreign) {
    const message =
      figure && namesCurrency(foreign)
        ? t('This amount is in another currency. Please enter it in {currency}.', { currency })
        : messages.amountUnreadable;
    return { ok: false, message };
  }
  const reading =
    typeof input === 'number' ? readNumber(input, currency) : parseAmount(figure, currency);
  if (reading.ok) return reading.amount > 0 ? reading : notPositive;
  const message = {
    unreadable: messages.amountUnreadable,
    ambiguous: messages.amountAmbiguous,
    'too-many-decimals': messages.amountDecimals(currency, currencyDecimals(currency)),
  }[reading.problem];
  return { ok: false, message };
}

/** Why no card can pay what remains, or null if one can or nothing does. */
export function smallRemainderMessage(account: Account): string | null {
  const money = (value: MinorUnits) => formatMoney(value, account.currency);
  const [remaining, least] = [amountRemaining(account), minimumCardPayment(account.currency)];
  if (remaining === 0 || remaining >= least) return null;
  return messages.remainderBelowMinimum(money(remaining), money(least));
}

/** Why the viewer cannot pay this amount towards the trip by card, or null if they can. */
export function cardAmountMessage(
  amount: MinorUnits,
  booking: Pick<Booking, 'account' | 'pendingByOthers'>,
): string | null {
  const money = (value: MinorUnits) => formatMoney(value, booking.account.currency);
  const payable = amountPayable(booking);
  const tooLittleLeft = smallRemainderMessage(booking.account);
  if (tooLittleLeft) return tooLittleLeft;
  switch (paymentAmountProblem(amount, booking.account)) {
    case 'below-minimum':
      return messages.amountBelowMinimum(money(minimumCardPayment(booking.account.currency)));
    case 'above-maximum':
      return messages.amountAboveMaximum(money(maximumCardPayment(booking.account.currency)));
    case 'above-remaining':
      if (booking.pendingByOthers > 0) break;
      return payable > 0 ? messages.amountAboveRemaining(money(payable)) : messages.fullyPaid;
  }
  return amount > payable
    ? messages.othersArePaying(money(booking.pendingByOthers), money(payable))
    : null;
}

/** An amount towards the trip, with as much as is known of what its payer was looking at. */
export interface ChosenAmount {
  amount: MinorUnits;
  choice: PaymentChoice['kind'] | null;
  paidByViewer: MinorUnits | null;
}

const CHANGES: Record<PaymentChoice['kind'], string> = {
  deposit: phrase('What is left of the deposit is now {now}, not {before}.'),
  instalment: phrase('What is left of the next instalment is now {now}, not {before}.'),
  share: phrase('Your share is now {now}, not {before}.'),
  everything: phrase('What is left to pay is now {now}, not {before}.'),
};

/** Why what the payer chose is no longer true of the booking, or null if it still is. */
export function outdatedChoiceMessage(chosen: ChosenAmount, booking: Booking): string | null {
  const { amount, choice, paidByViewer } = chosen;
  const money = (value: MinorUnits) => formatMoney(value, booking.account.currency);
  if (paidByViewer !== null && booking.paidByViewer > paidByViewer) {
    return messages.earlierPaymentArrived(money(booking.paidByViewer - paidByViewer));
  }
  if (!choice) return null;

  const now = amountOfChoice(choice, booking);
  if (now === amount) return null;
  if (choice === 'deposit' && now === 0) {
    return nextInstalment(booking.account)?.kind === 'deposit'
      ? t('Another guest is paying the deposit.')
      : t('The deposit has now been paid.');
  }
  return t(CHANGES[choice], { now: money(now), before: money(amount) });
}

/** Why some parts do not make their whole, or null if they do. */
export function sumMessage(
  parts: string,
  amounts: MinorUnits[],
  whole: MinorUnits,
  currency: Currency,
): string | null {
  const over = sumOf(amounts) - whole;
  const money = (value: MinorUnits) => formatMoney(Math.abs(value), currency);
  if (over === 0) return null;
  const values = { whole: money(whole), amount: money(over) };
  // Guests set shares. Only the office divides anything else.
  if (parts !== 'shares')
    return `The ${parts} must add up to ${values.whole}. They are ${values.amount} ${over > 0 ? 'over' : 'short'}.`;
  return over > 0
    ? t('The shares must add up to {whole}. They are {amount} over.', values)
    : t('The shares must add up to {whole}. They are {amount} short.', values);
}
