import { callApi } from '@gangway/shared/client';
import {
  attemptToWire,
  CARD_FAILURES,
  cardOutcomeFromWire,
  checkLinkPaymentCall,
  checkPaymentCall,
  confirmLinkPaymentCall,
  confirmPaymentCall,
  messages,
  payByCardCall,
  payByLinkCall,
  releaseLinkPaymentCall,
  releasePaymentCall,
  type BodyOf,
} from '@gangway/shared/contract';
import {
  toMajorUnits,
  UNKNOWN_CARD_LOCATION,
  type CardOutcome,
  type MinorUnits,
  type PaymentSelection,
} from '@gangway/shared/domain';
import { ApiError, reportFault } from '@gangway/shared/platform';
import { openStripe } from './open-stripe';

/**
 * `refused` charged nothing and can take another card; `closed` can take none. `describe` is called
 * while rendering, so that the portal's own reasons follow a change of language.
 */
export type ChargeResult =
  | Exclude<CardOutcome, { kind: 'authenticate' }>
  | { kind: 'refused' | 'closed'; describe: () => string };

export interface SubmittedCard {
  paymentMethodId: string;
  cardHolderName: string;
  /** What the button said when it was pressed. */
  acceptedTotal: MinorUnits;
}

/** Whoever pays by a link has no session, and so has calls of their own. */
export type Selection = PaymentSelection & { isByLink?: boolean };

const AS_GUEST = {
  pay: payByCardCall,
  confirm: confirmPaymentCall,
  check: checkPaymentCall,
  release: releasePaymentCall,
};
const BY_LINK = {
  pay: payByLinkCall,
  confirm: confirmLinkPaymentCall,
  check: checkLinkPaymentCall,
  release: releaseLinkPaymentCall,
};

const callsFor = ({ isByLink }: Selection) => (isByLink ? BY_LINK : AS_GUEST);

type CardCall = ReturnType<typeof callsFor>['pay' | 'confirm' | 'check'];

/** What a card call sends besides the attempt that it is about. */
type Details<C extends CardCall> = Omit<BodyOf<C>, 'transaction' | 'bookingId'>;

function resultOf(error: unknown, call: CardCall): ChargeResult {
  if (!(error instanceof ApiError)) {
    reportFault(error);
    return { kind: 'checking' };
  }
  const { code, status } = error;
  const describe = () => error.message;
  if (code === CARD_FAILURES.declined) return { kind: 'refused', describe };
  if (code === CARD_FAILURES.closed || status === 404) return { kind: 'closed', describe };
  // Only a new card that was turned away is sure to have charged nothing.
  const wasTurnedAway =
    (call === AS_GUEST.pay || call === BY_LINK.pay) && status >= 400 && status < 500;
  return wasTurnedAway ? { kind: 'refused', describe } : { kind: 'checking' };
}

async function authenticate(selection: Selection, clientSecret: string): Promise<ChargeResult> {
  const stripe = await openStripe(selection);
  const { paymentIntent } = await stripe.handleCardAction(clientSecret);
  if (!paymentIntent) return { kind: 'refused', describe: () => messages.cardNotAuthenticated };
  return ask(selection, callsFor(selection).confirm, { paymentIntentId: paymentIntent.id });
}

/** Makes a card call and sees through any 3D Secure that it asks for. It never throws. */
async function ask<C extends CardCall>(
  selection: Selection,
  call: C,
  details: Details<C>,
): Promise<ChargeResult> {
  try {
    const body = { ...attemptToWire(selection), ...details };
    const { data } = await callApi<CardCall>(call, { body });
    const outcome = cardOutcomeFromWire(data, selection.currency);
    if (outcome.kind !== 'authenticate') return outcome;
    return await authenticate(selection, outcome.clientSecret);
  } catch (error) {
    return resultOf(error, call);
  }
}

export function submitCard(selection: Selection, card: SubmittedCard): Promise<ChargeResult> {
  const acceptedTotal = toMajorUnits(card.acceptedTotal, selection.currency);
  const details = { ...card, acceptedTotal, cardLocation: UNKNOWN_CARD_LOCATION };
  return ask(selection, callsFor(selection).pay, details);
}

export function checkPayment(selection: Selection): Promise<ChargeResult> {
  return ask(selection, callsFor(selection).check, {});
}

/** Gives up an unpaid attempt, which frees its amount and its seats for others. */
export async function releasePayment(selection: Selection): Promise<void> {
  await callApi(callsFor(selection).release, { body: attemptToWire(selection) });
}

/**
 * One round of finding out what became of a card. "Not charged" is true only once the attempt is
 * released, because the request whose response was lost may still be on its way.
 */
export async function followUp(selection: Selection): Promise<ChargeResult> {
  const first = await checkPayment(selection);
  if (first.kind !== 'refused') return first;
  await releasePayment(selection);
  const last = await checkPayment(selection);
  const isUnpaid = last.kind === 'closed' || last.kind === 'refused';
  return isUnpaid ? { kind: 'closed', describe: first.describe } : last;
}
