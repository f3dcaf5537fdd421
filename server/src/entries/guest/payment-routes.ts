import {
  cardOutcomeToWire,
  chargeToWire,
  checkLinkPaymentCall,
  checkPaymentCall,
  confirmLinkPaymentCall,
  confirmPaymentCall,
  getChargeCall,
  listPaymentsCall,
  payByCardCall,
  payByCardTokenCall,
  payByLinkCall,
  paymentRecordToWire,
  releaseLinkPaymentCall,
  releasePaymentCall,
  selectionToWire,
  startPaymentCall,
  type Call,
} from '@gangway/shared/contract';
import type { CardOutcome } from '@gangway/shared/domain';
import type { Api } from '../../foundation/http/api';
import { handleCardError } from '../../foundation/http/handle-error';
import { notFound } from '../../foundation/http/refusal';
import { PER_ADDRESS_LIMIT } from '../../foundation/http/security';
import { DONE, serve, type CallRequest } from '../../foundation/http/serve';
import type { GuestCaller } from '../../records/accounts/caller';
import { hasId } from '../../records/bookings/filters';
import { paymentHistory } from '../../records/ledger/payments';
import { moveAttempt, requireAttempt } from '../../records/payments/attempts';
import type { Attempt } from '../../records/payments/tables';
import { requireBooking } from '../../records/trips/find-bookings';
import type { Context } from '../../workflows/context';
import { releaseAttempt } from '../../workflows/payments/cancel-attempt';
import { continueAttempt } from '../../workflows/payments/continue-attempt';
import { chargeOf } from '../../workflows/payments/open-attempt';
import { startPayment } from '../../workflows/payments/start-payment';
import { submitCard } from '../../workflows/payments/submit-card';
import { guestOf } from '../access/access';
import { inLanguageOf, languageOf } from '../../foundation/http/language';
import { retellSelection } from '../../workflows/payments/retell-payment';
import { retellLine } from '../../records/ledger/retell-line';
import { translateOrder } from '../../records/catalogue/translate';
import { findTranslator } from '../../records/catalogue/translator';
import { findBookingTranslator } from '../../records/trips/translate-booking';

type CardCall =
  | typeof payByCardCall
  | typeof payByCardTokenCall
  | typeof confirmPaymentCall
  | typeof checkPaymentCall
  | typeof payByLinkCall
  | typeof confirmLinkPaymentCall
  | typeof checkLinkPaymentCall;

/** The calls that anyone may make are those of a pay link, whose payer is no guest. */
const optionsFor = ({ allow }: Call) => ({
  errorHandler: handleCardError,
  ...(allow === 'anyone' && { rateLimit: PER_ADDRESS_LIMIT }),
});

export function paymentRoutes(api: Api, context: Context): void {
  const { db } = context;

  function serveCard<C extends CardCall>(
    calls: C[],
    act: (
      guest: GuestCaller | null,
      attempt: Attempt,
      body: CallRequest<C>['body'],
    ) => Promise<CardOutcome>,
  ) {
    for (const call of calls) {
      serve<CardCall>(api, call, optionsFor(call), async (request) => {
        const guest = call.allow === 'anyone' ? null : guestOf(request);
        const attempt = await requireAttempt(db, guest, request.body);
        const outcome = await act(guest, attempt, request.body as CallRequest<C>['body']);
        return { data: inLanguageOf(request, () => cardOutcomeToWire(outcome, attempt.currency)) };
      });
    }
  }

  serve(api, startPaymentCall, async (request) => {
    const selection = await startPayment(context, guestOf(request), request.body);
    return {
      success: true,
      data: selectionToWire(inLanguageOf(request, () => retellSelection(selection))),
    } as const;
  });

  serve(api, getChargeCall, async (request) => {
    const attempt = await requireAttempt(db, guestOf(request), request.body);
    const translator = await findBookingTranslator(db, attempt.bookingId, languageOf(request));
    const charge = inLanguageOf(request, () => chargeOf(translateOrder(attempt, translator)));
    return { data: chargeToWire(charge) };
  });

  serveCard([payByCardCall, payByLinkCall], (guest, attempt, { paymentMethodId, acceptedTotal }) =>
    submitCard(context, guest, attempt, { paymentMethodId }, acceptedTotal),
  );

  serveCard([payByCardTokenCall], (guest, attempt, { stripeToken: token, acceptedTotal }) =>
    submitCard(context, guest, attempt, { token }, acceptedTotal),
  );

  serveCard([confirmPaymentCall, confirmLinkPaymentCall], (guest, attempt, { paymentIntentId }) => {
    if (paymentIntentId !== attempt.intentId) throw notFound();
    return continueAttempt(context, guest, attempt);
  });

  serveCard([checkPaymentCall, checkLinkPaymentCall], (guest, attempt) =>
    continueAttempt(context, guest, attempt),
  );

  for (const call of [releasePaymentCall, releaseLinkPaymentCall]) {
    serve(api, call, optionsFor(call), async (request) => {
      const attempt = await requireAttempt(
        db,
        call.allow === 'anyone' ? null : guestOf(request),
        request.body,
      );
      if (attempt.hasUnseenFailure) await moveAttempt(db, attempt, { hasUnseenFailure: false });
      else await releaseAttempt(context, attempt);
      return DONE;
    });
  }

  serve(api, listPaymentsCall, async (request) => {
    const booking = await requireBooking(db, guestOf(request), hasId(request.params.id));
    const translator = await findTranslator(db, booking.brand.id, languageOf(request));
    const lines = await paymentHistory(db, booking.id);
    const history = lines.map((line) => translateOrder(line, translator));
    return { data: inLanguageOf(request, () => history.map(retellLine)).map(paymentRecordToWire) };
  });
}
