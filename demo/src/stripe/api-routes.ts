import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { createResponder, simulatedFailure } from './respond';
import { StripeRefusal } from './errors';
import type { Operation } from './faults';
import { readParams } from './params';
import * as intents from './payment-intents';
import { createMethodFromToken, findMethod, tokenParams } from './payment-methods';
import * as refunds from './refunds';
import type { Simulation } from './simulation';

const none = z.strictObject({});

export function requireKey({ headers }: FastifyRequest, key: string): void {
  if (headers.authorization === `Bearer ${key}`) return;
  const message = 'Invalid API Key provided.';
  throw new StripeRefusal(401, { type: 'invalid_request_error', message });
}

/** The part of Stripe's API that a server calls, with the secret key. */
export function apiRoutes(app: FastifyInstance, simulation: Simulation): void {
  const { account, faults } = simulation;
  const respondOnce = createResponder(simulation);
  const intent = (id: string) => intents.findIntent(account, id);

  function serve<Params>(
    operation: Operation,
    [method, url]: ['GET' | 'POST', string],
    schema: z.ZodType<Params>,
    run: (params: Params, id: string) => object,
  ) {
    app.route<{ Params: { id: string }; Headers: { 'idempotency-key'?: string } }>({
      method,
      url,
      handler: async (request, reply) => {
        requireKey(request, account.keys.secret);
        const given = (method === 'GET' ? request.query : request.body) ?? {};
        const params = readParams(schema, given);
        const fault = faults.take(operation);
        const call = () =>
          respondOnce({
            idempotencyKey: method === 'POST' ? request.headers['idempotency-key'] : undefined,
            request: { url: request.url, given },
            fault,
            run: () => run(params, request.params.id),
          });

        if (fault?.kind === 'drop' || (fault?.kind === 'fail' && fault.status !== 500)) {
          if (fault.when === 'after') await call();
          if (fault.kind === 'drop') return void reply.hijack().raw.destroy();
          return reply.status(fault.status).send(simulatedFailure(fault.status).body);
        }
        const { status, body, replayed } = await call();
        if (replayed) reply.header('idempotent-replayed', 'true');
        return reply.status(status).send(body);
      },
    });
  }

  serve('paymentMethods.create', ['POST', '/v1/payment_methods'], tokenParams, (params) =>
    createMethodFromToken(account, params),
  );
  serve('paymentMethods.retrieve', ['GET', '/v1/payment_methods/:id'], none, (_, id) =>
    findMethod(account, id),
  );

  const path = '/v1/payment_intents';
  serve('paymentIntents.create', ['POST', path], intents.createParams, (params) =>
    intents.createIntent(account, params, faults.leaveProcessing),
  );
  serve('paymentIntents.retrieve', ['GET', `${path}/:id`], none, (_, id) => intent(id));
  serve('paymentIntents.update', ['POST', `${path}/:id`], intents.updateParams, (params, id) =>
    intents.updateIntent(account, intent(id), params),
  );
  serve(
    'paymentIntents.confirm',
    ['POST', `${path}/:id/confirm`],
    intents.confirmParams,
    (params, id) => intents.confirmIntent(account, intent(id), params, faults.leaveProcessing),
  );
  serve(
    'paymentIntents.cancel',
    ['POST', `${path}/:id/cancel`],
    intents.cancelParams,
    (params, id) => intents.cancelIntent(account, intent(id), params),
  );

  serve('refunds.create', ['POST', '/v1/refunds'], refunds.refundParams, (params) =>
    refunds.createRefund(account, params, faults.leaveRefundsPending),
  );
  serve('refunds.retrieve', ['GET', '/v1/refunds/:id'], none, (_, id) =>
    refunds.findRefund(account, id),
  );
  serve('refunds.list', ['GET', '/v1/refunds'], refunds.refundListParams, (params) =>
    refunds.listRefunds(account, params),
  );
}
