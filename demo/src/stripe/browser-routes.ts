import { installDir } from '@gangway/server';
import type { FastifyInstance } from 'fastify';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { requireKey } from './api-routes';
import { authenticate } from './charges';
import { noSuch } from './errors';
import { readParams } from './params';
import { cardParams, createMethodFromCard } from './payment-methods';
import type { Simulation } from './simulation';

const FIELD_PAGE = `<!doctype html>
<html lang="en">
<head><meta charset="utf-8"><title>Simulated card field</title></head>
<body><script src="field-frame.js"></script></body>
</html>`;

const challengeParams = z.strictObject({
  client_secret: z.string(),
  outcome: z.enum(['complete', 'fail']),
});

/** The stand-in for Stripe.js, and the two calls that it makes with the publishable key. */
export function browserRoutes(app: FastifyInstance, { account, commit }: Simulation): void {
  for (const file of ['stripe.js', 'field-frame.js']) {
    app.get(`/js/${file}`, async (_request, reply) => {
      const script = await readFile(join(installDir, 'dist', 'stripe-js', file));
      return reply.type('text/javascript; charset=utf-8').send(script);
    });
  }
  app.get('/js/field.html', (_request, reply) =>
    reply
      .type('text/html')
      .header('content-security-policy', "default-src 'self'")
      .send(FIELD_PAGE),
  );

  app.post('/js/payment-methods', (request) => {
    requireKey(request, account.keys.publishable);
    const method = createMethodFromCard(account, readParams(cardParams, request.body));
    commit();
    return { paymentMethod: method };
  });

  // Called from the portal's page. As at Stripe, the intent's secret is what permits it.
  app.post('/js/challenge', (request, reply) => {
    reply.header('access-control-allow-origin', '*');
    const { client_secret, outcome } = readParams(challengeParams, request.body);
    const intent = account.intents.find((each) => each.client_secret === client_secret);
    if (!intent) throw noSuch('payment_intent', client_secret);
    authenticate(account, intent, outcome);
    commit();
    const { id, status, last_payment_error: error } = intent;
    return error ? { error } : { paymentIntent: { id, status } };
  });
}
