import type { Api } from '@gangway/server';
import { DEMO_ROUTE } from '../plain-page';
import type { StripeSimulator } from '.';

/** What the demo's own address tells about its simulator. */
export function simulatorRoutes(api: Api, stripe: StripeSimulator): void {
  api.get('/demo/stripe/intents.json', DEMO_ROUTE, () =>
    stripe.intents().map(({ id, amount, currency, status }) => ({ id, amount, currency, status })),
  );
  api.get('/demo/stripe/simulator.json', DEMO_ROUTE, () => ({ url: stripe.env.STRIPE_API_URL }));
}
