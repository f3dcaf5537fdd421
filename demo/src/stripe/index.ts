import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import qs from 'qs';
import { openAccount, type Mode } from './account';
import { apiRoutes } from './api-routes';
import { browserRoutes } from './browser-routes';
import { controlRoutes, createControls, type StripeControls } from './controls';
import { noSuch, StripeRefusal } from './errors';
import { Faults } from './faults';
import type { Simulation } from './simulation';
import { Webhooks } from './webhooks';

export type { Intent, Refund } from './account';
export type { StripeControls } from './controls';
export type { Operation } from './faults';

export interface StripeSimulator extends StripeControls {
  /** The settings that point a portal at this simulator. */
  env: {
    STRIPE_SECRET_KEY: string;
    STRIPE_PUBLISHABLE_KEY: string;
    STRIPE_WEBHOOK_SECRET: string;
    STRIPE_API_URL: string;
    STRIPE_JS_URL: string;
  };
  close: () => Promise<void>;
}

function createApp(): FastifyInstance {
  const app = Fastify({ forceCloseConnections: true });
  app.addContentTypeParser(
    'application/x-www-form-urlencoded',
    { parseAs: 'string' },
    (_request, body, done) => done(null, qs.parse(String(body))),
  );
  app.setNotFoundHandler(({ method, url }) => {
    throw noSuch('request URL', `${method} ${url}`);
  });
  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    if (error instanceof StripeRefusal)
      return reply.status(error.status).send({ error: error.body });
    const { statusCode = 500, message } = error;
    const type = statusCode < 500 ? 'invalid_request_error' : 'api_error';
    return reply.status(statusCode).send({ error: { type, message } });
  });
  return app;
}

/** A stand-in for Stripe, on a loopback port of its own so that card numbers bypass the portal. */
export async function startStripeSimulator(options: {
  dataDir: string;
  /** Without one, events are kept and not sent. */
  webhookUrl?: string;
  /** What a new account's keys and objects call themselves. No money moves in either. */
  mode?: Mode;
}): Promise<StripeSimulator> {
  const { account, save } = openAccount(options.dataDir, options.mode ?? 'test');
  const webhooks = new Webhooks(account, save, options.webhookUrl);
  const commit = () => {
    save();
    webhooks.send();
  };
  const simulation: Simulation = { account, faults: new Faults(), webhooks, commit };
  const controls = createControls(simulation);

  const app = createApp();
  apiRoutes(app, simulation);
  browserRoutes(app, simulation);
  controlRoutes(app, controls);

  // The last port again if it is free, because a page that is still open trusts only that one.
  const host = '127.0.0.1';
  const url = await app
    .listen({ host, port: account.port })
    .catch(() => app.listen({ host, port: 0 }));
  account.port = Number(new URL(url).port);
  commit();

  return {
    ...controls,
    env: {
      STRIPE_SECRET_KEY: account.keys.secret,
      STRIPE_PUBLISHABLE_KEY: account.keys.publishable,
      STRIPE_WEBHOOK_SECRET: account.keys.webhook,
      STRIPE_API_URL: url,
      STRIPE_JS_URL: `${url}/js/stripe.js`,
    },
    close: async () => {
      webhooks.close();
      await app.close();
    },
  };
}
