import { messages } from '@gangway/shared/contract';
import type { MinorUnits, PaymentSelection } from '@gangway/shared/domain';
import { reportFault } from '@gangway/shared/platform';
import { useElements, useStripe } from '@stripe/react-stripe-js';
import type { StripeElementChangeEvent } from '@stripe/stripe-js';
import { useState } from 'react';
import type { SubmittedCard, ChargeResult } from './card-calls';
import { CARD_FIELD_TYPES, type CardFieldType } from './card-field';

/** Why the form is still showing after Pay. */
export type Interruption =
  | { kind: 'refused'; describe: () => string }
  | { kind: 'fee-consent'; fee: MinorUnits; total: MinorUnits };

export interface CardFormState {
  fields: Partial<Record<CardFieldType, StripeElementChangeEvent>>;
  isComplete: boolean;
  interruption: Interruption | undefined;
  /** What the Pay button says, and so the most that pressing it can charge. */
  total: MinorUnits;
  /** Stripe has read the card, and the portal is charging it. */
  isCharging: boolean;
  noteChange: (event: StripeElementChangeEvent) => void;
  pay: (name: string) => Promise<void>;
}

export function useCardForm(
  selection: PaymentSelection,
  onPay: (card: SubmittedCard) => Promise<ChargeResult>,
): CardFormState {
  const stripe = useStripe();
  const elements = useElements();
  const [fields, setFields] = useState<CardFormState['fields']>({});
  const [interruption, setInterruption] = useState<Interruption>();
  const [isCharging, setIsCharging] = useState(false);
  const firstIncomplete = CARD_FIELD_TYPES.find((type) => !fields[type]?.complete);
  const consent = interruption?.kind === 'fee-consent' ? interruption : undefined;
  const total = consent?.total ?? selection.total;

  async function charge(name: string): Promise<Interruption | undefined> {
    const card = elements?.getElement('cardNumber');
    if (!stripe || !card) return;
    // Stripe is asked every time, as `fields` can lag behind what is on screen.
    const { paymentMethod, error } = await stripe.createPaymentMethod({
      type: 'card',
      card,
      billing_details: { name },
    });
    if (error?.type === 'validation_error' && firstIncomplete) {
      // The overloads of getElement take no union; all three elements have `focus`.
      elements?.getElement(firstIncomplete as 'cardCvc')?.focus();
      return;
    }
    if (error) return { kind: 'refused', describe: () => error.message ?? messages.cardUnreadable };

    setIsCharging(true);
    const paymentMethodId = paymentMethod.id;
    const result = await onPay({ paymentMethodId, cardHolderName: name, acceptedTotal: total });
    if (result.kind === 'fee-consent') return result;
    if (result.kind === 'refused') return { kind: 'refused', describe: result.describe };
  }

  return {
    fields,
    isComplete: !firstIncomplete,
    interruption,
    total,
    isCharging,
    noteChange(event) {
      setFields((others) => ({ ...others, [event.elementType]: event }));
      // The fee, or the refusal, was that of another card.
      if (event.elementType === 'cardNumber') setInterruption(undefined);
    },
    async pay(name) {
      setInterruption(consent);
      const unreadable = { kind: 'refused', describe: () => messages.cardUnreadable } as const;
      setInterruption(
        await charge(name).catch((error: unknown) => {
          reportFault(error);
          return unreadable;
        }),
      );
      setIsCharging(false);
    },
  };
}
