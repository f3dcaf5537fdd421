import { messages } from '@gangway/shared/contract';
import type { MinorUnits } from '@gangway/shared/domain';
import { bus, sentCards, sessionStore, toast, type OpenCheckout } from '@gangway/shared/platform';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  checkPayment,
  followUp,
  releasePayment,
  submitCard,
  type ChargeResult,
  type Selection,
  type SubmittedCard,
} from './card-calls';

type Step =
  | { kind: 'resuming' | 'confirm' | 'card' | 'checking' }
  | { kind: 'result'; success: boolean; describe: () => string; fee: MinorUnits };

export interface CheckoutSteps {
  step: Step;
  goTo: (kind: 'confirm' | 'card') => void;
  /** Moves on by itself, unless the result is one for the card form to show. */
  pay: (card: SubmittedCard) => Promise<ChargeResult>;
  checkAgain: () => Promise<void>;
}

/** If this fails, the server lets the attempt lapse. */
function abandon(selection: Selection) {
  if (!selection.isByLink && !sessionStore.getState().viewer) return;
  void releasePayment(selection)
    .catch(() => undefined)
    .then(() => bus.emit('booking:changed'));
}

export function useCheckoutSteps({
  selection,
  isResumed,
  isStillOpen,
}: OpenCheckout): CheckoutSteps {
  const [step, setStep] = useState<Step>({ kind: isResumed ? 'resuming' : 'confirm' });
  const isUnpaid = useRef(!isResumed);
  const hasLeft = useRef(false);

  /** The browser's Back does not stop a card that is on its way, so its result still counts. */
  function follow(result: ChargeResult) {
    isUnpaid.current = result.kind === 'refused' || result.kind === 'fee-consent';
    if (result.kind === 'paid' || result.kind === 'closed') {
      const success = result.kind === 'paid';
      const describe = success ? () => messages.paymentSucceeded : result.describe;
      setStep({ kind: 'result', success, describe, fee: success ? result.fee : 0 });
      bus.emit('payment:completed', { selection, success });
      if (hasLeft.current) toast[success ? 'success' : 'error'](describe());
    } else if (result.kind === 'checking') {
      setStep({ kind: 'checking' });
      if (hasLeft.current) bus.emit('booking:changed');
    } else if (hasLeft.current) {
      toast.error(messages.paymentNotMade);
      abandon(selection);
    }
  }

  const arrive = useEffectEvent(() => {
    if (!isResumed) return;
    void checkPayment(selection).then((result) => {
      const { bookingId, transaction } = selection;
      const isOnItsWay =
        result.kind === 'refused' &&
        sentCards.of(bookingId).some((card) => card.transaction === transaction);
      follow(isOnItsWay ? { kind: 'checking' } : result);
      if (isUnpaid.current) setStep({ kind: 'confirm' });
    });
  });
  const leave = useEffectEvent(() => {
    hasLeft.current = true;
    if (isStillOpen()) return;
    if (isUnpaid.current) abandon(selection);
    else if (step.kind !== 'result') bus.emit('booking:changed');
  });
  useEffect(() => {
    arrive();
    return () => leave();
  }, []);

  return {
    step,
    goTo: (kind) => setStep({ kind }),
    async pay(card) {
      // The guest left while Stripe was still reading the card.
      if (hasLeft.current) return { kind: 'closed', describe: () => messages.paymentClosed };
      isUnpaid.current = false;
      const result = await submitCard(selection, card);
      follow(result);
      return result;
    },
    checkAgain: async () => follow(await followUp(selection)),
  };
}
