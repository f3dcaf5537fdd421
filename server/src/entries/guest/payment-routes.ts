import {
  cardOutcomeToWire,
  chargeToWire,
  checkPaymentCall,
  confirmPaymentCall,
  getChargeCall,
  listPaymentsCall,
  payByCardCall,
  payByCardTokenCall,
  paymentRecordToWire,
  releasePaymentCall,
  selectionToWire,
  startPaymentCall,
} from '@gangway/shared/contract';
import type { CardOutcome } from '@gangway/shared/domain';
import { DONE, serve, type CallRequest } from '../../foundation/http/serve';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import { requireBooking } from '../../records/trips/find-bookings';
import { chargeOf } from '../../workflows/payments/open-attempt';
import { guestOf } from '../access/access';
import type { Api } from '../../foundation/http/api';
import { handleCardError } from '../../foundation/http/handle-error';
import { notFound } from '../../foundation/http/refusal';
import { paymentHistory } from '../../records/ledger/payments';
import type { Context } from '../../workflows/context';
import { moveAttempt, requireAttempt } from '../../records/payments/attempts';
import { releaseAttempt } from '../../workflows/payments/cancel-attempt';
import { continueAttempt } from '../../workflows/payments/continue-attempt';
import { startPayment } from '../../workflows/payments/start-payment';
import { submitCard } from '../../workflows/payments/submit-card';
import type { Attempt } from '../../records/payments/tables';

type CardCall =
  | typeof payByCardCall
  | typeof payByCardTokenCall
  | typeof confirmPaymentCall
  | typeof checkPaymentCall;

export function paymentRoutes(api: Api, context: Context): void {
  const { db } = context;

  function serveCard<C extends CardCall>(
    call: C,
    act: (
      guest: GuestCaller,
      attempt: Attempt,
      body: CallRequest<C>['body'],
    ) => Promise<CardOutcome>,
  ) {
    serve<CardCall>(api, call, { errorHandler: handleCardError }, async (request) => {
      const guest = guestOf(request);
      const attempt = await requireAttempt(db, guest, request.body);
      const outcome = await act(guest, attempt, request.body as CallRequest<C>['body']);
      return { data: cardOutcomeToWire(outcome, attempt.currency) };
    });
  }

  serve(api, startPaymentCall, async (request) => {
    const selection = await startPayment(context, guestOf(request), request.body);
    return { success: true, data: selectionToWire(selection) } as const;
  });

  serve(api, getChargeCall, async (request) => ({
    data: chargeToWire(chargeOf(await requireAttempt(db, guestOf(request), request.body))),
  }));

  serveCard(payByCardCall, (guest, attempt, { paymentMethodId, acceptedTotal }) =>
    submitCard(context, guest, attempt, { paymentMethodId }, acceptedTotal),
  );

  serveCard(payByCardTokenCall, (guest, attempt, { stripeToken: token, acceptedTotal }) =>
    submitCard(context, guest, attempt, { token }, acceptedTotal),
  );

  serveCard(confirmPaymentCall, (guest, attempt, { paymentIntentId }) => {
    if (paymentIntentId !== attempt.intentId) throw notFound();
    return continueAttempt(context, guest, attempt);
  });

  serveCard(checkPaymentCall, (guest, attempt) => continueAttempt(context, guest, attempt));

  serve(api, releasePaymentCall, { errorHandler: handleCardError }, async (request) => {
    const attempt = await requireAttempt(db, guestOf(request), request.body);
    if (attempt.hasUnseenFailure) await moveAttempt(db, attempt, { hasUnseenFailure: false });
    else await releaseAttempt(context, attempt);
    return DONE;
  });

  serve(api, listPaymentsCall, async (request) => {
    const booking = await requireBooking(db, guestOf(request), hasId(request.params.id));
    return { data: (await paymentHistory(db, booking.id)).map(paymentRecordToWire) };
  });
}
