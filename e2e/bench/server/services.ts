import {
  startMailRelay,
  startPostgres,
  type MailRelay,
  type Postgres,
} from '@gangway/server/testing';
import type { Result } from '../result';
import { serveGangway, type Served } from './served';

export interface Services {
  postgres: Postgres;
  relay: MailRelay;
  /** Starts a Gangway that runs until the measures end. */
  serve: (databaseUrl: string) => Promise<Served>;
}

export async function* withServices(
  measure: (services: Services) => AsyncIterable<Result>,
): AsyncIterable<Result> {
  const [postgres, relay] = [await startPostgres(), await startMailRelay()];
  const servers: Served[] = [];
  async function serve(databaseUrl: string) {
    const server = await serveGangway(databaseUrl, relay.url);
    servers.push(server);
    return server;
  }
  // Ctrl-C reaches the servers, but PostgreSQL runs detached.
  const interrupt = () => void postgres.remove().finally(() => process.exit(130));
  process.once('SIGINT', interrupt);
  try {
    yield* measure({ postgres, relay, serve });
  } finally {
    process.off('SIGINT', interrupt);
    await Promise.all(servers.map((server) => server.stop()));
    await Promise.all([relay.close(), postgres.remove()]);
  }
}
