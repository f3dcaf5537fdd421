import { outdatedChoiceMessage, readAmount, type CheckedAmount } from '@gangway/shared/contract';
import {
  amountOfChoice,
  paymentChoices,
  typedAmount,
  type Booking,
  type PaymentChoice,
} from '@gangway/shared/domain';
import { useState } from 'react';

type Kind = PaymentChoice['kind'];

/** What the guest last picked or typed, and the booking as it was then. */
interface Entry {
  picked: Kind | null;
  typed: string;
  seen: Booking;
}

export interface AmountEntry {
  text: string;
  reading: CheckedAmount;
  choices: PaymentChoice[];
  /** The one of `choices` that the amount is, if any. */
  selected: Kind | undefined;
  /** What the server must hold the amount to. */
  choice: Kind | undefined;
  /** How the booking has changed under the entry. */
  change: string | null;
  pick: (kind: Kind) => void;
  type: (text: string) => void;
}

function textOf({ picked, typed, seen }: Entry, booking: Booking): string {
  // It was entered before their own payment landed, and is most likely the same one again.
  if (booking.paidByViewer > seen.paidByViewer) return '';
  if (!picked) return typed;
  const { currency } = booking.account;
  const amount = amountOfChoice(picked, booking);
  return amount > 0 ? typedAmount(amount, currency) : '';
}

/** The amount and the selected choice both follow the booking, so they cannot disagree. */
export function useAmountEntry(booking: Booking): AmountEntry {
  const choices = paymentChoices(booking);
  const [entry, setEntry] = useState<Entry>({
    picked: choices[0]?.kind ?? null,
    typed: '',
    seen: booking,
  });
  const { picked, seen } = entry;
  const text = textOf(entry, booking);
  const reading = readAmount(text, booking.account.currency);
  const matching = choices.filter(({ amount }) => reading.ok && amount === reading.amount);
  const selected = (matching.find(({ kind }) => kind === picked) ?? matching[0])?.kind;
  const amount = picked ? amountOfChoice(picked, seen) : 0;

  return {
    text,
    reading,
    choices,
    selected,
    // With nothing to choose from, the guest asked for an amount and not for "everything".
    choice: choices.length > 1 ? (picked ?? selected) : undefined,
    change: outdatedChoiceMessage(
      { amount, choice: picked, paidByViewer: seen.paidByViewer },
      booking,
    ),
    pick: (kind) => setEntry({ picked: kind, typed: '', seen: booking }),
    type: (typed) => setEntry({ picked: null, typed, seen: booking }),
  };
}
