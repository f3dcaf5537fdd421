import { metricsCall } from '@gangway/shared/contract';
import { eq } from 'drizzle-orm';
import { Gauge, Histogram, Registry } from 'prom-client';
import type { Api } from '../../foundation/http/api';
import { serve } from '../../foundation/http/serve';
import { paymentAttempts } from '../../records/payments/tables';
import type { Context } from '../../workflows/context';
import { countUnsent } from '../../workflows/mail-delivery/backlog';
import { reportReleases } from '../../workflows/releases/report-releases';

/** Read at each scrape. All but the pool are the same on every server. */
async function readGauges(context: Context): Promise<Registry> {
  const registry = new Registry();
  const gauge = (name: string, help: string, ...labelNames: string[]) =>
    new Gauge({ name: `gangway_${name}`, help, labelNames, registers: [registry] });

  const pool = gauge(
    'database_pool_connections',
    "This server's connections to PostgreSQL",
    'state',
  );
  for (const [state, count] of Object.entries(context.poolUse?.() ?? {}))
    pool.set({ state }, count);

  const { waiting, late, givenUp } = await countUnsent(context.db);
  const mail = gauge('mail_queue', 'Mail that has not been sent', 'state');
  for (const [state, count] of Object.entries({ waiting, late, given_up: givenUp }))
    mail.set({ state }, count);

  gauge('payments_checking', 'Card payments whose outcome Stripe has not told').set(
    await context.db.$count(paymentAttempts, eq(paymentAttempts.status, 'checking')),
  );

  const byRelease = ['remote', 'release', 'role'];
  const mounts = gauge(
    'release_mounts',
    'The latest tabs that had a release',
    ...byRelease,
    'session',
  );
  const failures = gauge(
    'release_failures',
    'Those of them in which it failed',
    ...byRelease,
    'session',
  );
  const failing = gauge(
    'release_failing',
    '1 while "gangway releases --check" fails for a release',
    ...byRelease,
  );
  for (const { remote, health } of await reportReleases(context)) {
    for (const { id: release, role, verdict, ...figures } of health) {
      const labels = { remote, release, role };
      mounts.set({ ...labels, session: 'yes' }, figures.tabs);
      mounts.set({ ...labels, session: 'no' }, figures.signedOutTabs);
      failures.set({ ...labels, session: 'yes' }, figures.failedTabs);
      failures.set({ ...labels, session: 'no' }, figures.failedSignedOutTabs);
      failing.set(labels, Number(verdict === 'failing'));
    }
  }
  return registry;
}

/** Add it before the routes that it is to time. */
export function metricsRoutes(api: Api, context: Context): void {
  const requests = new Histogram({
    name: 'gangway_http_request_duration_seconds',
    help: "This server's requests",
    labelNames: ['method', 'route', 'status'],
    buckets: [0.025, 0.1, 0.5, 2.5, 10],
    registers: [],
  });
  api.addHook('onResponse', ({ method, routeOptions }, { statusCode, elapsedTime }, done) => {
    // The route's pattern, since a path can hold a token or an address.
    requests.observe(
      { method, route: routeOptions.url ?? 'unknown', status: statusCode },
      elapsedTime / 1000,
    );
    done();
  });

  serve(api, metricsCall, async (_request, reply) => {
    const registry = await readGauges(context);
    registry.registerMetric(requests);
    return reply.type(registry.contentType).send(await registry.metrics());
  });
}
