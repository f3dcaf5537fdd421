import {
  attemptSchema,
  cardCalls,
  cardOutcomeSchema,
  cardOutcomeToWire,
  confirmIntentSchema,
  dataSchema,
  doneSchema,
  idField,
  paymentRecordSchema,
  paymentRecordToWire,
  saveIntentSchema,
  saveTokenSchema,
  selectionAnswerSchema,
  selectionToWire,
  startPaymentSchema,
} from '@gangway/shared/contract';
import type { CardOutcome } from '@gangway/shared/domain';
import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { GuestCaller } from '../../workflows/accounts/caller';
import { hasId, requireBooking } from '../../records/trips/find-bookings';
import { GUEST_VIEW, guestOf } from '../access/access';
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

/** An admin who is viewing as a guest cannot pay. */
const config = { allow: ['guest'] } as const;

export function paymentRoutes(api: Api, context: Context): void {
  const { db } = context;

  function cardCall<Body extends z.infer<typeof attemptSchema>>(
    url: string,
    schema: { summary: string; body: z.ZodType<Body> },
    act: (guest: GuestCaller, attempt: Attempt, body: Body) => Promise<CardOutcome>,
  ) {
    const response = { 200: dataSchema(cardOutcomeSchema) };
    const options = { config, errorHandler: handleCardError, schema: { ...schema, response } };
    api.post(url, options, async (request: FastifyRequest) => {
      const [guest, body] = [guestOf(request), request.body as Body];
      const attempt = await requireAttempt(db, guest, body);
      return { data: cardOutcomeToWire(await act(guest, attempt, body), attempt.currency) };
    });
  }

  api.post(
    '/v2/payment-stripe',
    {
      config,
      schema: {
        summary: 'Start a card payment towards the trip',
        body: startPaymentSchema,
        response: { 200: selectionAnswerSchema },
      },
    },
    async (request) => {
      const selection = await startPayment(context, guestOf(request), request.body);
      return { success: true, data: selectionToWire(selection) } as const;
    },
  );

  cardCall(
    cardCalls.save,
    { summary: 'Pay with a card', body: saveIntentSchema },
    (guest, attempt, { paymentMethodId, acceptedTotal }) =>
      submitCard(context, guest, attempt, { paymentMethodId }, acceptedTotal),
  );

  cardCall(
    '/v2/gv/payment-save',
    { summary: 'Pay with a card token', body: saveTokenSchema },
    (guest, attempt, { stripeToken: token, acceptedTotal }) =>
      submitCard(context, guest, attempt, { token }, acceptedTotal),
  );

  cardCall(
    cardCalls.confirm,
    { summary: 'Finish a payment after 3D Secure', body: confirmIntentSchema },
    (guest, attempt, { paymentIntentId }) => {
      if (paymentIntentId !== attempt.intentId) throw notFound();
      return continueAttempt(context, guest, attempt);
    },
  );

  cardCall(
    cardCalls.check,
    { summary: 'Find out how a payment has ended', body: attemptSchema },
    (guest, attempt) => continueAttempt(context, guest, attempt),
  );

  api.post(
    cardCalls.release,
    {
      config,
      errorHandler: handleCardError,
      schema: {
        summary:
          'Back out of a payment, freeing its seats or its part of the balance, or dismiss its failure',
        body: attemptSchema,
        response: { 200: doneSchema },
      },
    },
    async (request) => {
      const attempt = await requireAttempt(db, guestOf(request), request.body);
      if (attempt.hasUnseenFailure) await moveAttempt(db, attempt, { hasUnseenFailure: false });
      else await releaseAttempt(context, attempt);
      return { result: 1 } as const;
    },
  );

  api.get(
    '/v1/bookings/:id/bookingpayments',
    {
      config: { allow: GUEST_VIEW },
      schema: {
        summary: "A booking's payments, fees and refunds, with who paid",
        params: z.object({ id: idField }),
        response: { 200: dataSchema(z.array(paymentRecordSchema)) },
      },
    },
    async (request) => {
      const booking = await requireBooking(db, guestOf(request), hasId(request.params.id));
      return { data: (await paymentHistory(db, booking.id)).map(paymentRecordToWire) };
    },
  );
}
