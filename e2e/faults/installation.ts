import type { StripeSimulator } from '@gangway/demo/stripe';
import { openContext, readSettings, type Context } from '@gangway/server';
import {
  freePort,
  startMailRelay,
  startPostgres,
  type MailRelay,
  type Postgres,
} from '@gangway/server/testing';
import { addDays, format } from 'date-fns';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startStripe } from '../payments/payment-harness';
import { ServerProcess } from './server-process';

/** These servers keep the real time, so a booking's dates are set from it: nothing is due yet. */
export function farAhead() {
  const day = format(addDays(new Date(), 300), 'yyyy-MM-dd');
  return { startDate: day, booking: { total: 100_000_000, depositDue: day, balanceDue: day } };
}

/** Gangway as an operator runs it: server processes, PostgreSQL, a mail relay and Stripe. */
export class Installation {
  postgres!: Postgres;
  relay!: MailRelay;
  stripe!: StripeSimulator;
  databaseUrl!: string;
  /** The test's own way into the database. It neither reconciles nor sends mail. */
  context!: Context;
  private folder!: string;
  private webhookPort!: number;
  private readonly cleanUps: (() => Promise<unknown>)[] = [];

  async open() {
    this.folder = await mkdtemp(join(tmpdir(), 'gangway-faults-'));
    this.cleanUps.push(() => rm(this.folder, { recursive: true }));
    this.postgres = await startPostgres();
    this.cleanUps.push(this.postgres.remove);
    this.relay = await startMailRelay();
    this.webhookPort = await freePort();
    this.stripe = await startStripe(`http://127.0.0.1:${this.webhookPort}/v2/stripe/webhook`);
    this.cleanUps.push(this.relay.close, this.stripe.close);
    this.databaseUrl = await this.postgres.createDatabase();
    const settings = readSettings({ ...this.settingsOf('test'), LOG_LEVEL: 'silent' });
    this.context = await openContext(settings, { purpose: 'production' });
    this.cleanUps.push(this.context.close);
  }

  /** PostgreSQL and the relay both learn the server's name, so a test can see what it is doing. */
  private settingsOf(name: string, databaseUrl = this.databaseUrl) {
    return {
      ...this.stripe.env,
      PUBLIC_URL: 'https://guests.example.com',
      GANGWAY_SECRET: 'a secret that is only used by the tests',
      GANGWAY_DATA_DIR: join(this.folder, name),
      DATABASE_URL: `${databaseUrl}?application_name=${name}`,
      SMTP_URL: `${this.relay.url}?name=${name}`,
    };
  }

  async startServer(name: string, options: { takesWebhooks?: true; databaseUrl?: string } = {}) {
    const PORT = String(options.takesWebhooks ? this.webhookPort : await freePort());
    const server = new ServerProcess(name, { ...this.settingsOf(name, options.databaseUrl), PORT });
    this.cleanUps.push(() => server.stop('SIGKILL'));
    await server.start();
    return server;
  }

  pathOf(...names: string[]) {
    return join(this.folder, ...names);
  }

  async adminTokenOf({ name }: ServerProcess) {
    return (await readFile(this.pathOf(name, 'admin-token'), 'utf8')).trim();
  }

  async close() {
    for (const cleanUp of this.cleanUps.reverse()) await cleanUp();
  }
}
